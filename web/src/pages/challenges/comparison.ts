import type { Decision, Review } from "#engines";
import * as t from "#text/challenge-compare";
import { locale } from "#text/language";

/** One turn, round or move, with each player's choices in it. */
export interface Stage {
  readonly title: string;
  readonly sides: readonly [readonly Decision[], readonly Decision[]];
  readonly isAlike: boolean;
}

export interface Contestant {
  readonly name: string;
  readonly rank: number;
  readonly review: Review;
}

const stageOf = ({ stage, title }: Decision): string => stage ?? title;

export function stagesOf(mine: readonly Decision[], theirs: readonly Decision[]): Stage[] {
  const titles = [...new Set([...mine, ...theirs].map(stageOf))];
  const playedIn = (side: readonly Decision[]): string =>
    side.map(({ played }) => played).join("\n");
  return titles
    .sort((a, b) => a.localeCompare(b, locale(), { numeric: true }))
    .map((title) => {
      const within = (decision: Decision): boolean => stageOf(decision) === title;
      const sides = [mine.filter(within), theirs.filter(within)] as const;
      return { title, sides, isAlike: playedIn(sides[0]) === playedIn(sides[1]) };
    });
}

/** Who did better by the score, and who by their choices. */
export function verdictOf(me: Contestant, rival: Contestant): string {
  const play = { rival: rival.name, better: betterPlayer(me.review.skill, rival.review.skill) };
  if (me.rank === rival.rank) return t.level(play);
  return me.rank < rival.rank ? t.youAhead(play) : t.rivalAhead(play);
}

function betterPlayer(own: number | null, other: number | null): string {
  if (own === null || other === null) return "unknown";
  if (own === other) return "neither";
  return own > other ? "you" : "rival";
}
