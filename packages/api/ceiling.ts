/** What a player is told while their rating is at its ceiling. */
export function ceilingText(ceiling: number): string {
  return `Your rating is held at ${ceiling}, since only the bots can vouch for more. Beat the strongest bot that you can to lift it.`;
}
