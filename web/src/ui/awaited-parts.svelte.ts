import { untrack } from "svelte";

let count = $state(0);

/** Whether a lazy part that the player asked for is on its way. The bar at the top of the page shows for as long. */
export const isPartAwaited = (): boolean => count > 0;

/** For an effect, whose end is the end of the wait. */
export function awaitPart(): () => void {
  untrack(() => count++);
  return () => count--;
}
