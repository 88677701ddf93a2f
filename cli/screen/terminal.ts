import type { Result } from "#rules";
import type { Io } from "../io.ts";
import { Keyboard } from "./keyboard.ts";
import { say } from "./output.ts";
import { paintFor, type Paint } from "./paint.ts";

// A terminal's alternate screen has no scrollback, so what is shown there is gone once it is left.
const CLEAR = "\u001b[H\u001b[2J";
const ENTER_PRIVATE = `\u001b[?1049h${CLEAR}`;
const LEAVE_PRIVATE = `${CLEAR}\u001b[?1049l`;

/** Where a game is played. */
export interface Terminal {
  readonly keyboard: Keyboard;
  readonly paint: Paint;
  say(...lines: readonly string[]): void;
  /** Says why an entry was not taken. */
  refuse(reason: string): void;
  /** Asks until `read` takes the answer. */
  askFor<T>(prompt: string, read: (line: string) => Result<T>): Promise<T>;
  /** Whatever is shown while this is on is wiped when it goes off. It needs `canErase`. */
  setPrivate(isPrivate: boolean): void;
}

/** Lends out the terminal, and leaves it as it was found however `use` ends. */
export async function withTerminal(
  io: Io,
  use: (terminal: Terminal) => Promise<void>,
): Promise<void> {
  const keyboard = new Keyboard(io);
  const paint = paintFor(io);
  let wasPrivate = false;

  const terminal: Terminal = {
    keyboard,
    paint,
    say: (...lines) => say(io, ...lines),
    refuse: (reason) => say(io, `${paint.red("✗")} ${reason}`),
    async askFor(prompt, read) {
      for (;;) {
        const answer = read(await keyboard.ask(prompt));
        if (answer.ok) return answer.value;
        terminal.refuse(answer.refusal.detail);
      }
    },
    setPrivate(isPrivate) {
      if (isPrivate !== wasPrivate) io.stdout.write(isPrivate ? ENTER_PRIVATE : LEAVE_PRIVATE);
      wasPrivate = isPrivate;
    },
  };
  try {
    await Promise.race([use(terminal), keyboard.interrupted]);
  } finally {
    terminal.setPrivate(false);
    keyboard.close();
  }
}
