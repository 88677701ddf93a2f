// How a finished game becomes places and points. Nothing here touches the store.
import { GAMES, itemAt, range, sum, type GameId, type Seat } from "#rules";
import { ranked } from "../base/ranks.ts";
import { BOT_NUMBER } from "./pairs.ts";
import { memberOf, type Member, type Round, type RoundPlacing, type StoredParty } from "./party.ts";

export interface Finish {
  readonly playerId: string;
  readonly score: number;
  /** More is better. */
  readonly merit: number;
}

/** A score as a value in which more is better. */
export function meritOf(game: GameId, score: number): number {
  return GAMES[game].ranking.better === "higher" ? score : -score;
}

/** The share of the others at their table whom a seat beat, a tie counting half. */
export function meritAtTable(places: readonly number[], seat: Seat): number {
  const others = places.toSpliced(seat, 1);
  return (
    sum(others.map((place) => (Math.sign(place - itemAt(places, seat)) + 1) / 2)) /
    Math.max(others.length, 1)
  );
}

/** Of n players, the first earns n points and the last 1. Those tied share their places' points. */
export function placingsOf(finishes: readonly Finish[]): RoundPlacing[] {
  return ranked(finishes, ({ merit }) => merit).map(({ playerId, score, merit, rank }) => {
    const tied = finishes.filter((other) => other.merit === merit).length;
    return { playerId, score, place: rank, points: finishes.length + 1 - rank - (tied - 1) / 2 };
  });
}

/** The party once this round has ended so. */
export function withPoints(
  party: StoredParty,
  round: Round,
  finishes: readonly Finish[],
): StoredParty {
  const counted = finishes.filter(({ playerId }) => memberOf(party, playerId));
  const placings = placingsOf(counted);
  const members = party.members.map((member): Member => {
    const earned = placings.find(({ playerId }) => playerId === member.id)?.points;
    if (earned === undefined) return member;
    const earlier = range(party.games.length).map((game) => member.points[game] ?? null);
    const scored = { ...member, points: [...earlier, earned] };
    if (round.format !== "pairs") return scored;

    const merit = counted.find(({ playerId }) => playerId === member.id)?.merit ?? 0;
    const pair = round.tables.find(({ players }) => players.includes(member.id))?.players ?? [];
    const met = pair
      .filter((id) => id !== member.id)
      .flatMap((id) => (id === null ? BOT_NUMBER : (memberOf(party, id)?.number ?? [])));
    return { ...scored, pairScore: member.pairScore + merit, met: [...member.met, ...met] };
  });
  return { ...party, members, games: [...party.games, round.game], round: { ...round, placings } };
}

export function totalOf({ points }: Member): number {
  return sum(points.map((earned) => earned ?? 0));
}
