import type { Command, Option } from "commander";
import type { AnyMove, Departures, Outcome, Refusal, Result, Seat } from "#rules";
import type { Io } from "../io.ts";
import type { Paint } from "../screen/paint.ts";

/** A moment of a match, as the people at this keyboard may see it. */
export interface Scene<View = Departures> {
  readonly view: View;
  /** Whose view it is; `null` for a spectator. */
  readonly seat: Seat | null;
  readonly names: readonly string[];
  /** The seats that are played at this keyboard. */
  readonly local: readonly Seat[];
  readonly paint: Paint;
  /** False where several people share a screen that can't be wiped between their turns. */
  readonly canShowSecrets: boolean;
}

/** Asks until `read` takes a line. Hints and other commands are dealt with on the way. */
export type Ask = <T>(
  prompt: string,
  read: (line: string) => Result<T>,
  options?: { readonly hidden: boolean },
) => Promise<T>;

/**
 * How a game looks in a terminal. A screen turns views into lines and lines into moves, and can't
 * tell whether the referee is in this process or on a site.
 */
export interface Screen<View extends Departures = Departures, Move extends AnyMove = AnyMove> {
  /** What to type, shown at the start and by `/help`. */
  readonly instructions: readonly string[];
  /** Whether a turn shows what the other players may not see. */
  readonly hasPrivateTurns?: boolean;

  opening?(scene: Scene<View>): string[];
  /** All that has happened since `before`, which may be many moves ago. */
  news(scene: Scene<View>, before: Scene<View>): string[] | Promise<string[]>;
  /** The position, once for each step at which `scene.seat` is to move. */
  draw(scene: Scene<View>): string[];
  /** For `/show`, where there is more to see than `draw` gives. */
  overview?(scene: Scene<View>): string[];
  /** For those who wait while someone elsewhere moves. */
  watch?(scene: Scene<View>): string[];
  /** A move that needs no asking, as there is no other. */
  forcedMove?(view: View): Move | undefined;
  chooseMove(scene: Scene<View>, ask: Ask): Promise<Move>;
  /** A question to put to a person before this move is played, if it looks like a slip. */
  confirmation?(move: Move, view: View): string | undefined;
  /** The move in a line that is still being typed as the clock ends, if it can do no harm. */
  lastCall?(line: string): Move;
  /** A refusal's sentence, where it can't be shown as it is. */
  explain?(refusal: Refusal, scene: Scene<View>): string;
  ending(scene: Scene<View>, outcome: Outcome): string[];
}

/** A game's part of the `parlour` command. */
export interface TerminalGame {
  readonly summary: string;
  readonly examples: Readonly<Record<string, string>>;
  /** One for each of the game's options, and named after it. */
  readonly flags: () => Option[];
  /** For a game that can start from a file. */
  readonly file?: {
    readonly description: string;
    /** Gives the options that the file sets, and what `--show` prints and warns of. */
    load(path: string): Promise<{ options: object; shown: string; warning?: string }>;
  };
  readonly screen: Screen;
  readonly solveCommand?: (io: Io) => Command;
}
