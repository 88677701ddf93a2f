import type { Contender, Party, PartyRound } from "#api";
import { GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/party";
import * as standings from "#text/standings";
import { scoringOf } from "#web/games/scoring.ts";
import { session } from "#web/session/session.svelte.ts";
import type { CsvRow } from "#web/standings/csv.ts";
import { distinctNames } from "#web/standings/distinct-names.ts";
import { scoreTitle } from "#web/standings/score-phrase.ts";

export function labelsOf({ members }: Party): ReadonlyMap<string, string> {
  return distinctNames(members.map(({ player }) => player));
}

/** The name under which the party lists this player, if it does. */
export function ownNameIn({ members }: Party): string | undefined {
  return members.find(({ player }) => player.id === session.player?.id)?.player.name;
}

export function roundTitle({ number, game }: Pick<PartyRound, "number" | "game">): string {
  return t.gameTitle({ number, game: GAME_TITLES[game] });
}

/** "12½". */
export function pointsText(points: number): string {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ""}½`;
}

export function effortText(round: PartyRound, { isDone, score }: Contender): string {
  if (score === null) return isDone ? t.out() : t.playing();
  // A seat that only set the code has nothing to count.
  if (score === 0 && scoringOf(round.game).failure) return t.noGuesses();
  return scoreTitle(round, score);
}

export function opponentOf(party: Party, contender: Contender): string | undefined {
  const { round } = party;
  if (round?.format !== "pairs") return undefined;
  const other = round.contenders.find((it) => it !== contender && it.table === contender.table);
  return other && labelsOf(party).get(other.player.id);
}

export function playsBot({ format, tables }: PartyRound, { table }: Contender): boolean {
  return format === "pairs" && tables[table ?? 0]?.hasBot === true;
}

export function eveningCsv(party: Party): CsvRow[] {
  const labels = labelsOf(party);
  const games = party.games.map((game, index) => roundTitle({ number: index + 1, game }));
  return [
    [standings.rank(), standings.player(), ...games, standings.points()],
    ...party.members.map((row) => [row.rank, labels.get(row.player.id), ...row.games, row.points]),
  ];
}
