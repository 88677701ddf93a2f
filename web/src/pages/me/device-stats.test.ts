import { expect, test } from "vitest";
import { RESIGN } from "#rules";
import { botGame } from "#test/support/bot-games.ts";
import { afterMoves, newMatch } from "#test/support/matches.ts";
import { EASY_BOT, ME } from "#test/support/players.ts";
import { entriesFor, UNPLAYED } from "./counted-games.ts";
import { withDeviceGames } from "./device-stats.ts";

const onDay = (day) => `2026-01-0${day}T00:00:00.000Z`;
const local = (day, play, seats, givenMoves = null) => ({
  id: `local-${day}`,
  createdAt: onDay(day),
  play,
  seats,
  givenMoves,
});

test("a device's games join the server's in every figure", async () => {
  const play = await botGame("mastermind", ["perfect"]);
  const [guesses] = play.result.scores;
  const recent = [{ matchId: "served", endedAt: onDay(2), score: 9, ratingBefore: null }];
  const served = { mastermind: { ...UNPLAYED, played: 1, scored: 1, best: 9, mean: 9, recent } };
  const { mastermind } = withDeviceGames(served, [local(1, play, [ME]), local(3, play, [ME], 1)]);
  expect(mastermind).toMatchObject({ played: 3, best: guesses, mean: (9 + guesses) / 2 });
  expect(mastermind.recent.map(({ score }) => score)).toEqual([guesses, 9, null]);

  const noted = ["local-3", "uncounted", "served"].map((matchId) => ({ matchId }));
  expect(entriesFor(mastermind, noted)).toEqual([{ matchId: "served" }, { matchId: "local-3" }]);
});

test("a game that was shared or tried again is no win or loss", () => {
  const play = afterMoves(newMatch("connect-four", 2), [0, RESIGN]);
  const matches = [
    local(1, play, [ME, EASY_BOT]),
    local(2, play, [ME, ME]),
    local(3, play, [ME, EASY_BOT], 0),
  ];
  const { played, against } = withDeviceGames({}, matches)["connect-four"];
  expect([played, against]).toEqual([3, { easy: { won: 0, drawn: 0, lost: 1 } }]);
});
