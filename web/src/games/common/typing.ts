import { capitals } from "#rules/text.ts";
import type { BoardProps } from "../game-ui.ts";

/** The selected letters of a field; with none selected, both ends are at the caret. */
export interface Selection {
  readonly start: number;
  readonly end: number;
}

/** On a touch screen, focusing a field would raise a keyboard over the board. */
export function hasKeyboard(): boolean {
  return "matchMedia" in globalThis && matchMedia("(pointer: fine)").matches;
}

/** What has been typed, one capital or stray character for each piece. */
export function lettersOf(draft: string): string[] {
  return Array.from(capitals(draft.trim()));
}

export function isSelected(selection: Selection | null, index: number): boolean {
  return selection !== null && index >= selection.start && index < selection.end;
}

/** Whether a key, pressed anywhere on a board, is meant for its letter field. */
export function isTyping(key: string): boolean {
  return /^(\S|Backspace)$/u.test(key);
}

/** An attachment: a click on these pieces leaves the focus in the field, so Enter still sends. */
export function keepsFocus(field: () => { focus(): void } | undefined) {
  return (pieces: HTMLElement): (() => void) => {
    function hold(event: MouseEvent): void {
      if (!hasKeyboard()) return;
      event.preventDefault();
      field()?.focus();
    }
    pieces.addEventListener("mousedown", hold);
    return () => pieces.removeEventListener("mousedown", hold);
  };
}

/** What had been typed before a reload. */
export function draftText(draft: BoardProps["draft"]): string {
  const kept = draft?.read();
  return typeof kept === "string" ? kept : "";
}
