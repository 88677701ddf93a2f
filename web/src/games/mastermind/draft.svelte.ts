import { parseCode, type CodeShape } from "#rules/mastermind/code.ts";
import * as t from "#text/mastermind-board";
import { playSound } from "#web/platform/browser/sounds.svelte.ts";
import { lettersOf, readTyped } from "../common/typing.ts";

/** A code being put together, by typing or by pegs. */
export class Draft {
  text = $state("");
  error = $state<string | null>(null);
  readonly letters = $derived(lettersOf(this.text));
  readonly #shape: () => CodeShape;

  constructor(shape: () => CodeShape) {
    this.#shape = shape;
  }

  /** Whatever is typed is kept whole. A fault that more letters can't mend is named at once. */
  write(text: string): void {
    const parsed = parseCode(readTyped(text), this.#shape());
    this.text = text;
    this.error =
      parsed.ok || parsed.refusal.code === "code-too-short" ? null : parsed.refusal.detail;
  }

  add(letter: string): void {
    const { length } = this.#shape();
    if (this.letters.length >= length) {
      return this.refuse(t.lineFull({ length }));
    }
    this.write(this.letters.join("") + letter);
    playSound("tap");
  }

  deleteLast(): void {
    this.write(this.letters.slice(0, -1).join(""));
  }

  /** The finished code, or `null` after saying what is wrong with it. */
  check(): string | null {
    const parsed = parseCode(readTyped(this.text), this.#shape());
    if (parsed.ok) return parsed.value;
    this.refuse(parsed.refusal.detail);
    return null;
  }

  refuse(reason: string): void {
    this.error = reason;
    playSound("bad");
  }
}
