import { capitals } from "#rules/text.ts";
import type { BoardProps } from "../game-ui.ts";
import { isCharacter } from "./keys.ts";

/** The selected letters of a field; with none selected, both ends are at the caret. */
export interface Selection {
  readonly start: number;
  readonly end: number;
}

/** On a touch screen, focusing a field would raise a keyboard over the board. */
export function hasKeyboard(): boolean {
  return "matchMedia" in globalThis && matchMedia("(pointer: fine)").matches;
}

/**
 * A field's text as a game reads it: full-width ａ is a, and n with a combining tilde is ñ. An accent
 * that still waits for its letter is left out.
 */
export function readTyped(text: string, isComposing = false): string {
  return (isComposing ? text.replace(/[\p{Sk}ˆ~'"]$/u, "") : text).normalize("NFKC");
}

/** What has been typed, one capital or stray character for each piece. */
export function lettersOf(draft: string): string[] {
  return Array.from(capitals(readTyped(draft).trim()));
}

export function isSelected(selection: Selection | null, index: number): boolean {
  return selection !== null && index >= selection.start && index < selection.end;
}

/** Whether a key, pressed anywhere on a board, is meant for its letter field. */
export function isTyping(key: string): boolean {
  return isCharacter(key) || key === "Backspace";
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
