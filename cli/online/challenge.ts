import type { Challenge } from "#api";
import { entryToBeat } from "#api/challenges/to-beat.ts";
import { GAME_TITLES } from "#rules";
import { columns } from "../screen/text.ts";

const ROWS_SHOWN = 10;

export function challengeIdIn(link: URL): string | undefined {
  return /^\/(?:api\/)?challenges\/([\w-]+)/.exec(link.pathname)?.[1];
}

export function describeChallenge({ game, sender, entries, mine }: Challenge): string[] {
  const target = entryToBeat(entries, sender?.id);
  const opening = `${GAME_TITLES[game]}: a challenge${sender ? ` from ${sender.name}` : ""}, with the same deal for all.`;
  if (typeof mine?.score === "number")
    return [opening, "You have had your attempt. This is how it ended."];
  return target ? [opening, `${target.player.name}'s score to beat: ${target.score}.`] : [opening];
}

/** The top of the table, and the player's own row wherever it is. */
export function challengeTable(challenge: Challenge, origin: string): string[] {
  const { id, game, entries, mine } = challenge;
  const rows = entries
    .filter(({ matchId }, index) => index < ROWS_SHOWN || matchId === mine?.matchId)
    .map(({ rank, player, score }) => [String(rank), player.name, String(score)]);
  return [
    ...columns(rows, "rlr"),
    `Compare, or pass it on: ${origin}/challenges/${id}?game=${game}`,
  ];
}
