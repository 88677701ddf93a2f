// A party shows how far each of its matches has come. A read is charged by the item but a query by
// the size, so each match keeps a small note of that, beside those of the rest of its round.
// A note is only a copy: it is written after its match, and where there is none the match is read.
import { isDeepStrictEqual } from "node:util";
import { GAMES, placesIn, type Headway, type Seat } from "#rules";
import { DAY, SECOND } from "../base/time.ts";
import type { Services } from "../platform/services.ts";
import type { Address, KeyRange } from "../store/store.ts";
import { update } from "../store/update.ts";
import { isOver, type StoredMatch } from "./match.ts";

/** It names no player, and holds nothing of the deal. */
export interface Progress {
  readonly headway?: Headway | undefined;
  readonly departed: readonly Seat[];
  /** By seat, once the match is over. */
  readonly finish: {
    readonly scores: readonly number[];
    readonly places: readonly number[];
  } | null;
}

interface ProgressNote {
  readonly matchId: string;
  readonly version: number;
  readonly progress: Progress;
  readonly expiresAt: number;
}

/** The longest that a note is behind, after a crash between its match's write and its own. */
export const NOTE_LIFE = 60 * SECOND;
const FINAL_NOTE_LIFE = DAY;

const partitionOf = (partyId: string, round: string | number): string =>
  `progress#${partyId}#${round}`;

/** A round is known by its challenge's id, or else by its number. */
export const progressNotesOf = (
  partyId: string,
  round: string | number,
): KeyRange<ProgressNote> => ({ pk: partitionOf(partyId, round), prefix: "match#" });

function noteAt({
  id,
  partyId,
  challengeId,
  partyRound,
}: StoredMatch): Address<ProgressNote> | undefined {
  const round = challengeId ?? partyRound;
  if (!partyId || round === undefined) return undefined;
  return {
    pk: partitionOf(partyId, round),
    sk: `match#${id}`,
    attributes: ({ expiresAt }) => ({ expiresAt }),
  };
}

export function progressOf({ play, challengeId }: StoredMatch): Progress {
  const { game, snapshot, result } = play;
  return {
    // Players at a table see their scores there.
    headway: challengeId ? GAMES[game].headway?.(snapshot) : undefined,
    departed: snapshot.departed.map(({ seat }) => seat),
    finish: result && {
      scores: result.scores,
      places: placesIn(result, snapshot, GAMES[game].ranking.better),
    },
  };
}

/** Safe to repeat, and in any order. It does nothing for a match that is no party's. */
export async function noteProgress({ store, now }: Services, match: StoredMatch): Promise<void> {
  const address = noteAt(match);
  if (!address) return;
  const { id: matchId, version, deadline } = match;
  // It ends by the deadline, so that the party's reader then reads the match, which applies it.
  const expiresAt = isOver(match) ? now() + FINAL_NOTE_LIFE : Math.min(deadline, now() + NOTE_LIFE);
  await update(store, address, (note) =>
    note && note.version >= version
      ? note
      : { matchId, version, progress: progressOf(match), expiresAt },
  );
}

/** After a write of a match, which stands whether or not this fails. Most moves need no new note. */
export async function noteAnyProgress(
  services: Services,
  before: StoredMatch | undefined,
  after: StoredMatch,
): Promise<void> {
  // The end is noted as a part of recording the result, which outlasts a crash.
  if (!noteAt(after) || isOver(after)) return;
  const isNoteTrue =
    before &&
    before.deadline <= after.deadline &&
    isDeepStrictEqual(progressOf(before), progressOf(after));
  if (!isNoteTrue) await noteProgress(services, after).catch(logUnnoted(services));
}

/** For `catch`. */
export function logUnnoted({ log }: Services): (error: unknown) => void {
  return (error) => log.error("A match's progress was not noted", error);
}
