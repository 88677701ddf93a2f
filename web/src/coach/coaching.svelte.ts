import type { Match } from "#api";
import type { Review } from "#engines";
import { SPOILERS } from "#engines/spoilers.ts";
import type { DeviceMatch } from "#referee/referee.ts";
import type { MatchRecord, Seat } from "#rules";
import { Analyst } from "./analyst.ts";
import { isAided } from "./hints-used.ts";
import { noteGame } from "./journal/journal.ts";
import { isInRankedPlay, RANKED_POSITION } from "./ranked-position.ts";

/** One seat's review, on its way or made. It outlasts the page, so that it is always noted. */
export interface Coaching {
  readonly review: Promise<Review>;
  /** From 0 to 1. Unknown while the engine is on its way. */
  readonly progress: number | undefined;
}

export type Played = Pick<Match, "id" | "createdAt" | "seats" | "practice"> &
  Partial<Pick<DeviceMatch, "givenMoves">>;

/** The result and the review ask for the same one. */
let latest: { readonly key: string; readonly coaching: Coaching } | undefined;

export function coach(match: Played, record: MatchRecord, seat: Seat): Coaching {
  // After an undo, one practice game may end in another way.
  const key = JSON.stringify([match.id, seat, record.moves]);
  if (latest?.key === key) return latest.coaching;

  let progress = $state<number>();
  const review = reviewAndNote(match, record, seat, (done) => (progress = done));
  review.catch(() => (latest = undefined));
  const coaching = {
    review,
    get progress() {
      return progress;
    },
  };
  latest = { key, coaching };
  return coaching;
}

async function reviewAndNote(
  match: Played,
  record: MatchRecord,
  seat: Seat,
  onProgress: (done: number) => void,
): Promise<Review> {
  // A match may be started from a ranked game's position, which its review would then solve.
  const start = SPOILERS[record.game].startOf?.(record.options);
  if (start && (await isInRankedPlay(record.game, start))) throw new Error(RANKED_POSITION());
  const analyst = new Analyst();
  const found = await analyst.ask("coaching", record, seat, onProgress, match.givenMoves ?? null);
  analyst.dismiss();

  const isOwn = match.seats.every(({ mine }, other) => mine === (other === seat));
  const played = { matchId: match.id, at: Date.parse(match.createdAt), isAided: isAided(match) };
  if (isOwn) noteGame(record.game, played, found);
  return found.review;
}
