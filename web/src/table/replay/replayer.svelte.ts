import type { Hint } from "#engines";
import type { MatchRecord, MatchState, Seat } from "#rules";
import { itemAt } from "#rules/lists.ts";
import { matchView, seatsToMove } from "#rules/match/match.ts";
import { replay } from "#rules/match/replay.ts";
import * as t from "#text/replay";
import type { GameUi, Position } from "#web/games/game-ui.ts";
import { describeChange } from "../parts/commentary.svelte.ts";

export interface Stage {
  readonly ui: GameUi;
  readonly names: readonly string[];
  readonly isReviewing: () => boolean;
}

/** One step of a replay. */
interface Moment {
  readonly position: Position;
  readonly caption: string;
}

/** The decision that a review has asked to be shown. */
interface Shown {
  readonly step: number;
  readonly seat: Seat;
  readonly hint: Hint | undefined;
}

/** A finished match, dealt again from its record, and the step of it that is on screen. */
export class Replayer {
  readonly record: MatchRecord;
  /** How many moves have been played. */
  step: number;
  readonly moment: Moment;
  /** The best move here, once a review has asked for it to be shown. */
  readonly hint: Hint | null;

  readonly #states: readonly MatchState[];
  #shown = $state.raw<Shown>();

  constructor(record: MatchRecord, stage: Stage) {
    const states = replay(record);
    if (!states.ok) throw new Error(`${t.cannotReplay()}  ${states.refusal.detail}`);

    this.record = record;
    this.#states = states.value;
    // A replay opens at the start, and a review at the end.
    this.step = $derived(stage.isReviewing() ? record.moves.length : 0);
    const shown = $derived(this.#shownAt(this.step));
    this.moment = $derived(momentAt(this.step, states.value, stage, shown?.seat));
    this.hint = $derived(shown?.hint ?? null);
  }

  /** Not in the constructor, where Svelte reads a private field without following its changes. */
  #shownAt(step: number): Shown | undefined {
    return this.#shown?.step === step ? this.#shown : undefined;
  }

  readonly viewAt = (step: number, seat: Seat): object =>
    matchView(itemAt(this.#states, step), seat);

  /** A review calls this at once, and again when it has worked out the best move. */
  readonly show = (step: number, seat: Seat, hint?: Hint): void => {
    this.#shown = { step, seat, hint };
    if (hint) return;
    this.step = step;
    document.querySelector("[data-board]")?.scrollIntoView({ block: "nearest" });
  };
}

/** The start, or else the position after a move, as the seat that made it saw it, or as `chooser` did. */
function momentAt(
  step: number,
  states: readonly MatchState[],
  { ui, names }: Stage,
  chooser?: Seat,
): Moment {
  const seat = chooser ?? states.at(-1)?.log[Math.max(step - 1, 0)]?.seat ?? 0;
  const state = itemAt(states, step);
  const position = {
    view: matchView(state, seat),
    seat,
    names,
    toMove: seatsToMove(state),
    outcome: state.result,
  };
  const name = itemAt(names, seat);
  if (chooser !== undefined) return { position, caption: t.toChoose({ name }) };
  const before = states[step - 1];
  if (!before) return { position, caption: t.start() };
  const change = describeChange(ui, matchView(before, seat), position);
  return { position, caption: change || t.moved({ name }) };
}
