import { isFailedImport } from "./faults.ts";
import { type Resource } from "./resource.svelte.ts";

export function retry(failed: Resource<unknown>): void {
  if (isFailedImport(failed.error)) location.reload();
  else void failed.reload();
}
