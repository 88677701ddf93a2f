import { expose } from "comlink";

/** In a worker, lets the page call these functions. */
export function serve(api: object): void {
  // WebKit may evaluate a worker's module twice, and a second listener would repeat every call.
  if ("isServing" in self) return;
  Object.assign(self, { isServing: true });
  expose(api);
}
