import type { Decision, Review } from "#engines";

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
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((title) => {
      const within = (decision: Decision): boolean => stageOf(decision) === title;
      const sides = [mine.filter(within), theirs.filter(within)] as const;
      return { title, sides, isAlike: playedIn(sides[0]) === playedIn(sides[1]) };
    });
}

/** Who did better by the score, and who by their choices. */
export function verdictOf(me: Contestant, rival: Contestant): string {
  const ahead = me.rank === rival.rank ? null : me.rank < rival.rank ? me : rival;
  const scores = ahead ? `${ahead.name} had the better score` : "The scores are level";
  const [own, other] = [me.review.skill, rival.review.skill];
  if (own === null || other === null) return `${scores}.`;
  if (own === other) return `${scores}, and the play was equally good.`;
  const better = own > other ? me : rival;
  if (better === ahead) return `${scores}, and played better too.`;
  return `${scores}, but ${better === me ? "you" : better.name} played better.`;
}
