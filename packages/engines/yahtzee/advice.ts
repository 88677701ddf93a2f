// Ranks a throw's options: by the chance of winning where there is a rival, and else by the total.
import { itemAt, range } from "#rules";
import type { Chances, TableChances } from "./chances.ts";
import { bestFirst, positionIn, rankOptions, valuerOf, type RankedOption } from "./options.ts";
import { rivalsIn, seatsFromTurn, type Situation } from "./rivals.ts";
import { sideOf } from "./side.ts";
import { worthInPoints, type PointsToCome } from "./turn.ts";

export interface Tables {
  readonly pointsToCome: PointsToCome;
  /** Asked only where there is a rival. */
  readonly chances: Chances;
}

export interface Advice {
  /** Best first. */
  readonly options: readonly RankedOption[];
  /** Of winning, with the best option. `null` without a rival. */
  readonly chance: number | null;
  readonly estimate: boolean;
}

/** An estimate's far tails are too rough to steer by, so there the total counts for more. */
const MARGINS = {
  exact: { settledWithin: 1e-12, chanceOfAPoint: 1e-11 },
  estimate: { settledWithin: 5e-4, chanceOfAPoint: 1e-5 },
};

/** For a view with five dice on the table. */
export function adviceOn({ pointsToCome, chances }: Tables, view: Situation): Advice {
  const position = positionIn(view);
  const byTotal = rankOptions(pointsToCome, position);
  const rivals = rivalsIn(view);
  if (rivals.length === 0) return { options: byTotal, chance: null, estimate: false };

  const own = sideOf(position.sheet);
  const { chanceAfter, estimate } = chances.prospectOf(own, rivals);
  const { settledWithin, chanceOfAPoint } = MARGINS[estimate ? "estimate" : "exact"];
  const chanceOf = valuerOf(position, chanceAfter);
  const options = byTotal.map((option) => ({ ...option, chance: chanceOf(option.act) }));
  const isSettledAt = (result: number): boolean =>
    options.every(({ chance }) => Math.abs(chance - result) <= settledWithin);
  if (isSettledAt(0) || isSettledAt(1)) {
    return { options: byTotal, chance: itemAt(options, 0).chance, estimate };
  }

  // Between equal chances the total decides, through the whole of the turn.
  const pointsAfter = worthInPoints(own.state, pointsToCome);
  const meritOf = valuerOf(position, (it) => chanceAfter(it) + chanceOfAPoint * pointsAfter(it));
  const ranked = bestFirst(options, ({ act }) => meritOf(act));
  return { options: ranked, chance: chanceOf(itemAt(ranked, 0).act), estimate };
}

/** Each seat's chance of winning as this turn began, for a view with a rival. */
export function chancesAtTable(tables: Tables, view: Situation): TableChances {
  const own = sideOf(positionIn(view).sheet);
  const { chances, estimate } = tables.chances.beforeTurn(own, rivalsIn(view));
  const seats = seatsFromTurn(view);
  return {
    chances: range(view.sheets.length).map((seat) => chances[seats.indexOf(seat)] ?? 0),
    estimate,
  };
}
