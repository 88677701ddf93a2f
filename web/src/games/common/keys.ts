/** What a browser gives as the code of a key that an input method has taken. */
const TAKEN_BY_IME = 229;

/** "Enter", "F2", "Dead": a key's name, and not what it types. */
const NAMED = /^[A-Z]\w+$/;

/** Whether a key puts a character in a field, or starts one as an accent's dead key does. */
export function isCharacter(key: string): boolean {
  return key === "Dead" || (key.trim() !== "" && !NAMED.test(key));
}

/**
 * The key as a shortcut knows it: the Latin letter or digit that it types, or else the one at its
 * place on a US keyboard. So Russian е is T, and AZERTY's é is 2, though each still types itself.
 * `null` for a browser's own shortcut, and for a key that an input method is using.
 */
export function keyOf(event: KeyboardEvent): string | null {
  const { key, code, ctrlKey, metaKey, altKey } = event;
  if (key === "Dead") return key;
  // Safari ends a composition before it reports the Enter that ended it.
  const isComposing = event.isComposing || event.keyCode === TAKEN_BY_IME;
  if (isComposing || metaKey) return null;
  // Windows reports AltGr as Ctrl and Alt.
  if (isCharacter(key) && event.getModifierState("AltGraph")) return key;
  if (ctrlKey || altKey) return null;
  if (!isCharacter(key) || /^[a-z\d]$/i.test(key)) return key;
  return /^(?:Key|Digit|Numpad)(\w)$/.exec(code)?.[1]?.toLowerCase() ?? key;
}

/** A dialog keeps its keys to itself. */
function plainKey(event: KeyboardEvent): string | null {
  const inDialog = event.target instanceof Element && event.target.closest("dialog") !== null;
  return inDialog ? null : keyOf(event);
}

/** Where an arrow, Home or End leads in a ring of `count` controls. */
export function stepFrom(index: number, count: number, key: string | null): number | undefined {
  const targets: Readonly<Record<string, number>> = {
    ArrowLeft: index - 1,
    ArrowUp: index - 1,
    ArrowRight: index + 1,
    ArrowDown: index + 1,
    Home: 0,
    End: count - 1,
  };
  const target = targets[key ?? ""];
  return target === undefined ? undefined : (target + count) % count;
}

/** An attachment: arrow keys move the focus among an element's buttons. */
export function arrowKeys(group: HTMLElement): () => void {
  function onKey(event: KeyboardEvent): void {
    const buttons = [...group.querySelectorAll("button")].filter(
      (button) => button === event.target || button.ariaDisabled !== "true",
    );
    const index = buttons.findIndex((button) => button === event.target);
    const target = index === -1 ? undefined : stepFrom(index, buttons.length, plainKey(event));
    if (target === undefined) return;
    event.preventDefault();
    buttons[target]?.focus();
  }
  group.addEventListener("keydown", onKey);
  return () => group.removeEventListener("keydown", onKey);
}

/**
 * An attachment for a board's one-key shortcuts. They work while the focus is in the board or on
 * no control at all, and characters also from a button around the board. Holding Enter down presses nothing twice.
 */
export function shortcuts(
  onKey: (key: string, event: KeyboardEvent) => void,
): (board: HTMLElement) => () => void {
  return (board) => {
    function listen(event: KeyboardEvent): void {
      // Autofill sends a plain event of this name, which has no key.
      const key = event instanceof KeyboardEvent ? plainKey(event) : null;
      const target = event.target;
      if (key === null || board.offsetParent === null || !(target instanceof HTMLElement)) return;
      // A dialog that closes gives the focus back to its button, which has no use for a character.
      const isSpare = target.matches("[data-table] button") && isCharacter(key);
      if (!board.contains(target) && target.tabIndex >= 0 && !isSpare) return;
      if (event.repeat && key === "Enter") event.preventDefault();
      else onKey(key, event);
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  };
}
