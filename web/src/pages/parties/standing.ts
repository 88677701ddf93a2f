import type { Contender, Party, PartyRound } from "#api";
import { capitalised } from "#rules/text.ts";
import { GAME_TITLES } from "#rules/titles.ts";
import { scoringOf } from "#web/games/scoring.ts";
import { session } from "#web/session/session.svelte.ts";
import type { CsvRow } from "#web/standings/csv.ts";
import { distinctNames } from "#web/standings/distinct-names.ts";
import { scorePhrase } from "#web/standings/score-phrase.ts";

export function labelsOf({ members }: Party): ReadonlyMap<string, string> {
  return distinctNames(members.map(({ player }) => player));
}

/** The name under which the party lists this player, if it does. */
export function ownNameIn({ members }: Party): string | undefined {
  return members.find(({ player }) => player.id === session.player?.id)?.player.name;
}

export function roundTitle({ number, game }: PartyRound): string {
  return `Game ${number}: ${GAME_TITLES[game]}`;
}

/** "12½". */
export function pointsText(points: number): string {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ""}½`;
}

export function effortText(round: PartyRound, { isDone, score }: Contender): string {
  if (score === null) return isDone ? "Out" : "Playing";
  // A seat that only set the code has nothing to count.
  if (score === 0 && scoringOf(round.game).failure) return "No guesses";
  return capitalised(scorePhrase(round, score));
}

export function opponentOf(party: Party, contender: Contender): string | undefined {
  const { round } = party;
  if (round?.format !== "pairs") return undefined;
  const other = round.contenders.find((it) => it !== contender && it.table === contender.table);
  if (other) return labelsOf(party).get(other.player.id);
  return round.tables[contender.table ?? 0]?.hasBot ? "a bot" : undefined;
}

export function eveningCsv(party: Party): CsvRow[] {
  const labels = labelsOf(party);
  const games = party.games.map((game, index) => `Game ${index + 1}: ${GAME_TITLES[game]}`);
  return [
    ["Rank", "Player", ...games, "Points"],
    ...party.members.map((row) => [row.rank, labels.get(row.player.id), ...row.games, row.points]),
  ];
}
