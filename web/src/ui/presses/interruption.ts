/** Hands that are in the middle of something take this long to stop. */
const STOPPING_MS = 1000;

let timer: ReturnType<typeof setTimeout> | undefined;

/**
 * For when a player's turn is taken from under their hands, as when a clock ends. No tap or Enter
 * works anything until they can have stopped, and for as long as they type on.
 */
export function interruptPresses(): void {
  document.documentElement.style.pointerEvents = "none";
  addEventListener("keydown", onKey, { capture: true });
  clearTimeout(timer);
  timer = setTimeout(resume, STOPPING_MS);
}

function onKey(event: KeyboardEvent): void {
  if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.key.length === 1 && !(event.target instanceof HTMLInputElement)) {
    interruptPresses();
  }
}

function resume(): void {
  document.documentElement.style.pointerEvents = "";
  removeEventListener("keydown", onKey, { capture: true });
}
