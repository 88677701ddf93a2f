import { lessonsIn, reviewRecord, type Decision, type Review } from "#engines";
import { ownSeats } from "#referee/seats.ts";
import { itemAt, type Result, type Seat } from "#rules";
import { heading } from "../games/common.ts";
import type { Paint } from "../screen/paint.ts";
import { columns } from "../screen/text.ts";
import type { PlayContext } from "./context.ts";
import { namesOf, type Table } from "./table.ts";
import { plural } from "../screen/plural.ts";

const MISTAKES_SHOWN = 3;
const NOTES_SHOWN = 1;

/** A review can take a second, and both the result and `/review` show it. */
const reviews = new WeakMap<Table, Map<Seat, Result<Review>>>();

async function reviewOf(table: Table, seat: Seat): Promise<Result<Review>> {
  const known = reviews.get(table) ?? new Map<Seat, Result<Review>>();
  const review =
    known.get(seat) ??
    (await reviewRecord(await table.tracker.referee.record(table.position().id), seat));
  reviews.set(table, known.set(seat, review));
  return review;
}

/** Reviews each seat that was played here; for a spectator, every seat. */
export async function showReview({ table, terminal }: PlayContext): Promise<void> {
  const { paint } = terminal;
  const position = table.position();
  const names = namesOf(position.seats);
  const local = ownSeats(position);

  for (const seat of local.length > 0 ? local : names.keys()) {
    terminal.say(...heading({ names, paint }, `Review: ${itemAt(names, seat)}`));
    const review = await reviewOf(table, seat);
    if (review.ok) terminal.say(...describe(review.value, paint));
    else terminal.refuse(review.refusal.detail);
  }
}

/** Skill and Luck for each seat that was played here. */
export async function showAssessment({ table, terminal }: PlayContext): Promise<void> {
  const position = table.position();
  const local = ownSeats(position);
  for (const seat of local) {
    const review = await reviewOf(table, seat);
    const whose = local.length > 1 ? `${itemAt(namesOf(position.seats), seat)}: ` : "";
    if (review.ok) terminal.say(...assessment(review.value, whose));
  }
}

function assessment({ skill, luck, takeaway }: Review, whose = ""): string[] {
  const gauges = Object.entries({ Skill: skill, Luck: luck }).flatMap(([name, value]) =>
    value === null ? [] : `${name} ${value}/100`,
  );
  return gauges.length > 0 ? [`${whose}${gauges.join(", ")}. ${takeaway}`] : [];
}

function describe(review: Review, paint: Paint): string[] {
  const mistakes = lessonsIn(review);
  const unlisted = mistakes.length - MISTAKES_SHOWN;
  const best = review.decisions.find(({ index }) => index === review.bestMoment);
  return [
    ...(best
      ? [`Best moment: ${paint.bold(best.title)}, ${best.played}. ${best.why ?? ""}`, ""]
      : []),
    review.summary,
    ...columns(
      review.figures.map(({ label, value }) => [label, value]),
      "lr",
    ),
    ...(mistakes.length > 0 ? ["", "Where it could have gone better, plainest first:"] : []),
    ...mistakes.slice(0, MISTAKES_SHOWN).flatMap((mistake) => describeMistake(mistake, paint)),
    ...(unlisted > 0 ? [`  And ${plural(unlisted, "more slip")}.`] : []),
    ...(review.estimate ? [paint.dim("Part of this review is an estimate.")] : []),
  ];
}

function describeMistake(
  { title, scene, why, played, best, verdict, estimate, notes = [] }: Decision,
  paint: Paint,
): string[] {
  return [
    `  ${paint.bold(title)}: ${verdict}${estimate ? " (an estimate)" : ""}`,
    `    ${scene ? `${scene} ` : ""}Played: ${played}. Best: ${best}.`,
    ...(why ? [`    ${why}`] : []),
    ...notes.slice(0, NOTES_SHOWN).map((note) => `    ${paint.dim(note)}`),
  ];
}
