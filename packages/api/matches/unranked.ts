// Why a match is not ranked, in words. Unlike `ranked.ts`, this brings none of the games with it.
import * as t from "#text/unranked";

const UNRANKED = {
  practice: t.practice,
  beginner: t.beginner,
  invitation: t.invitation,
  offer: t.offer,
  challenge: t.challenge,
  party: t.party,
  "shared-device": t.sharedDevice,
  "not-solo": t.notSolo,
  options: t.options,
  "word-language": t.wordLanguage,
  "repeat-pairing": t.repeatPairing,
  "ranked-game-open": t.rankedGameOpen,
  offline: t.offline,
};

export type UnrankedReason = keyof typeof UNRANKED;

interface Seating {
  readonly kind: string;
  readonly level?: string | undefined;
}

interface ExplainedMatch {
  readonly seats: readonly Seating[];
  readonly unrankedBecause: string | null;
  readonly unrankedReason?: string | undefined;
}

export function isUnrankedReason(reason: string | null | undefined): reason is UnrankedReason {
  return typeof reason === "string" && Object.hasOwn(UNRANKED, reason);
}

/** A reason's sentence. A sentence, as in a match from the first release, stays as it is. */
export function explainUnranked(reason: string | null): string | null {
  return isUnrankedReason(reason) ? UNRANKED[reason]() : reason;
}

/** In the reader's language. A game against beginners is kept as practice, which nobody asked for. */
export function whyMatchIsUnranked(match: ExplainedMatch): string | null {
  const reason = hasBeginnerBot(match.seats) ? "beginner" : match.unrankedReason;
  return isUnrankedReason(reason) ? UNRANKED[reason]() : match.unrankedBecause;
}

export function hasBeginnerBot(seats: readonly Seating[]): boolean {
  return seats.some(({ level }) => level === "beginner");
}

/** One person against beginner bots alone. Such a game is played on the device, and has Undo. */
export function isAgainstBeginners(seats: readonly Seating[]): boolean {
  const others = seats.filter(({ level }) => level !== "beginner");
  return hasBeginnerBot(seats) && others.length === 1 && others[0]?.kind === "me";
}
