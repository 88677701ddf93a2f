import type { MatchSeat, MatchSummary } from "#api";
import { hasLeft, isOfferedToMe, isWithStranger, waitsOnMe } from "#api/matches/turns.ts";
import { botName } from "#rules/bots.ts";
import { defaultName, listed } from "#rules/text.ts";
import { GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/play";
import { shownName } from "./stand-in-names.ts";

export interface MatchDescription {
  readonly title: string;
  /** "Solo", "with Easy bot". */
  readonly opponents: string;
  /** "Your move", "Won". */
  readonly state: string;
  readonly isMyMove: boolean;
}

export const ENDINGS = {
  finished: t.finished,
  resigned: t.resigned,
  timeout: t.outOfTime,
  closed: t.cutShort,
} as const;

/** Every seat's name, in the reader's language. Two seats with one name are told apart by their number. */
export function seatNames(seats: readonly Partial<MatchSeat>[]): string[] {
  const names = seats.map(({ kind, name, level }, seat) => {
    if (level) return botName(level);
    if (kind === "open") return t.openSeat();
    return name ? shownName(name) : defaultName(seat);
  });
  return names.map((name, seat) =>
    seats[seat]?.kind === "open" || names.indexOf(name) === names.lastIndexOf(name)
      ? name
      : `${name} (${seat + 1})`,
  );
}

/** The names of those whom the reader plays, or waits for. */
export function othersIn({ seats }: MatchSummary): string[] {
  const me = seats.findIndex(({ mine }) => mine);
  return seatNames(seats).flatMap((name, seat) => {
    const { kind, keptFor } = seats[seat] ?? {};
    if (kind === "open") return (keptFor && !keptFor.mine && keptFor.name) || [];
    return seat === me ? [] : name;
  });
}

export function describeMatch(match: MatchSummary): MatchDescription {
  const { game, seats, daily } = match;
  const title = GAME_TITLES[game];
  const others = othersIn(match);
  const isMyMove = waitsOnMe(match);
  const solo = match.partyId ? t.party() : match.challengeId ? t.challenge() : t.solo();
  const company = isWithStranger(match) ? t.withStranger() : t.byInvitation();
  const alone = seats.length === 1 ? solo : company;
  return {
    title: daily ? t.dailyTitle({ title }) : title,
    opponents: others.length > 0 ? t.withOthers({ names: listed(others) }) : alone,
    state: stateOf(match),
    isMyMove,
  };
}

function stateOf(match: MatchSummary): string {
  const { seats, status, origin } = match;
  if (isOfferedToMe(match)) return t.offeredToYou();
  if (status.phase === "waiting" && origin === "offer") return t.offerOpen();
  if (status.phase === "waiting")
    return origin === "rematch" ? t.rematchOffered() : t.waitingForPlayers();
  if (status.phase === "playing" && hasLeft(match)) return t.youLeft();
  if (status.phase === "playing") return waitsOnMe(match) ? t.yourMove() : t.theirMove();
  if (status.reason === "cancelled") return t.cancelled();
  const mine = seats.filter((seat) => seat.mine).length;
  if (seats.length === 1 || mine > 1) {
    return ENDINGS[status.reason]();
  }
  if (status.winners.length === 0) return t.drawn();
  return status.winners.some((seat) => seats[seat]?.mine) ? t.won() : t.lost();
}
