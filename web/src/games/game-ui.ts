import type { Component } from "svelte";
import type { Match, SeatRequest } from "#api";
import type { Hint } from "#engines";
import type { AnyMove, Outcome, Seat } from "#rules";

/** What pages say of a game without loading it. The home page imports this, so keep it small. */
export interface GameCard {
  /** What the game is, in under ten words. */
  readonly tagline: () => string;
  /** Who plays when one click starts it. */
  readonly quickSeats: readonly SeatRequest[];
  /** A score with its unit: "212 points", "4 guesses". Left out where only the winner matters. */
  readonly scoreText?: (score: number) => string;
  /** The options that the reader's language implies, for any new game but a daily. */
  readonly localOptions?: () => object;
  /** What the reader must be told of these options before they begin, if anything. */
  readonly optionsNote?: (options: object) => string | undefined;
}

/** A view and who is looking at it. */
export interface Position<View extends object = object> {
  readonly view: View;
  /** Whose view it is; `null` for a spectator. */
  readonly seat: Seat | null;
  /** By seat, ready to show. */
  readonly names: readonly string[];
  /** Empty once the match is over. */
  readonly toMove: readonly Seat[];
  readonly outcome: Outcome | null;
}

/** A board knows nothing of the server: it takes a view and emits moves. */
export interface BoardProps<
  View extends object = object,
  Move extends AnyMove = AnyMove,
  GameHint extends Hint = Hint,
> extends Position<View> {
  /** Whether `seat` may move now. It stays true while that seat's move is on its way. */
  readonly active: boolean;
  /** True from a call of `play` until its answer, and any bot's turn, has been shown. */
  readonly busy: boolean;
  /** In a replay the view may jump either way, and nothing waits to be dismissed. */
  readonly replaying: boolean;
  /** With a clock: when a round's result gives way by itself, as `performance.now()` goes. */
  readonly opensAt?: number | undefined;
  /** The advice asked for in this position, to draw on the board. The page shows its text. */
  readonly hint: GameHint | null;
  /** The clock is about to end: a move that is ready, and can do no harm, should go now. */
  readonly isLastCall?: boolean;
  /** Keeps a half-made move over a reload, as JSON, until the step ends. */
  readonly draft?: { read(): unknown; write(value: unknown): void };
  /** Told when the result of this round, from 1, is put away. */
  readonly onresultread?: (round: number) => void;
  /** What the player is to do here, where that is not simply to win. "" if the page says it. */
  readonly goal?: string | undefined;
  /** A challenge's score to beat. */
  readonly toBeat?: number | undefined;
  /**
   * Sends a move, for as long as it takes. Resolves to `null` once it is played, or to the reason
   * for its refusal, which the board shows beside the control. Calls are sent in order.
   */
  readonly play: (move: Move) => Promise<string | null>;
}

export interface OptionsProps<Options extends object = object> {
  /** Bindable. It starts with the defaults filled in; replace it to change it. */
  options: Options;
  readonly seatCount: number;
  /** Says why the game must not start as the fields stand, or `null` once it may. */
  readonly onproblem?: (problem: string | null) => void;
}

export type OptionsForm<Options extends object = object> = Component<
  OptionsProps<Options>,
  object,
  "options"
>;

/** A position on the way from one view to the next. */
export interface Frame<View extends object = object> {
  readonly view: View;
  readonly toMove: readonly Seat[];
  /** How long it stays before the next one. */
  readonly holdMs: number;
}

/** The result in the game's own terms: "Cracked in 4 guesses." */
export interface Summary {
  readonly text: string;
  /** The dictionary words that it names. */
  readonly words?: readonly string[];
}

/** From poor to outstanding. Each game gives the scores at which it rises. */
export type Merit = 0 | 1 | 2 | 3 | 4;

/** The default export of `games/GAME/index.ts`. */
export interface GameUi<
  View extends object = object,
  Move extends AnyMove = AnyMove,
  GameHint extends Hint = Hint,
> {
  readonly Board: Component<BoardProps<View, Move, GameHint>>;
  /** The rules in a few short paragraphs, without a heading. */
  readonly loadRules: () => Promise<{ default: Component }>;
  /** A seat's piece, 1em square, where it is not the usual `SeatMark`. */
  readonly Mark?: Component<{ seat: Seat }>;
  /** The game's record so far, shown under the board, or beside it on a wide screen. */
  readonly Ledger?: Component<Position<View>>;
  /** More for the result screen of a player's own match, such as a personal best. */
  readonly ResultNote?: Component<Position<View> & { matchId: string }>;
  /** The end of the game in small, for a result that covers the board. */
  readonly ResultPicture?: Component<Position<View>>;
  /** Where two seats play different parts: what each does, and the one that a host takes. */
  readonly roles?: { readonly labels: readonly [() => string, () => string]; readonly host: Seat };
  /** What the daily asks, for a board that would not show it otherwise. */
  readonly dailyGoal?: () => string;
  /** What "perfect" means, where it is not plain. */
  readonly perfectBotNote?: () => string;

  /** Told, maybe more than once, of the end of a player's own match in which they had no help. */
  onUnaidedEnd?(end: Position<View>, match: Match): void;
  /** What changed, briefly, for a screen reader and a replay's caption. "" if nothing did. */
  narrate(before: View, after: Position<View>): string;
  /** Running scores by seat, to show beside the names. */
  totals?(view: View): readonly (number | string)[];
  summary?(end: Position<View>): Summary;
  /** How good a score is, for a game played alone to its end. */
  meritOf?(end: Position<View>): Merit;
  /** Whether the game was over before anyone had moved. */
  wasOverAtStart?(view: View): boolean;
  /** Whether it began from a position that no game could reach, and so has no trophy. */
  isUnearned?(view: View): boolean;
  /** The view to show at once, before the server answers; `null` to wait. */
  predict?(view: View, seat: Seat, move: Move): Frame<View> | null;
  /** Whether a move leaves nothing new to see, so that the very same press may follow at once. */
  isRoutine?(move: Move): boolean;
  /** What lies strictly between two views, so that a bot's turn is shown move by move. */
  between?(before: View, after: View): readonly Frame<View>[];
  /** The round, from 1, whose result the board shows until it is put away. 0 for none. */
  resultOnShow?(view: View, seat: Seat | null): number;
  /** Whether a shared device is covered as it passes to the seat that has this view. */
  handsOver?(view: View, seat: Seat): boolean;
}
