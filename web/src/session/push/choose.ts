import * as t from "#text/session-push";
import type { Choice } from "./choice.svelte.ts";

/** Call it straight from a tap: a browser asks for permission only then. The rest loads after. */
export async function choose(choice: Choice): Promise<void> {
  const wantsAny = choice.games || choice.hour !== null;
  const permission = wantsAny && (await Notification.requestPermission());
  if (permission === "denied") throw new Error(t.blocked());
  if (permission === "default") return;
  const { save, unsubscribe } = await import("./subscription.ts");
  await (wantsAny ? save(choice) : unsubscribe());
}
