import { describe, expect, test } from "vitest";
import type { MatchOrigin } from "#api";
import { seatsToMove, type GameId } from "#rules";
import { DAY, HOUR, SECOND } from "../base/time.ts";
import { boardId } from "../boards/boards.ts";
import { mayCallOff } from "./call-off.ts";
import { withClockStarted } from "./clock.ts";
import { newMatch } from "./lobby.ts";
import type { StoredMatch, StoredSeat } from "./match.ts";
import * as policy from "./policy.ts";
import { applyDeadline } from "./progress.ts";

const day = "2026-12-25";
const NOW = Date.parse(day);
const MINUTE = 60 * SECOND;
const ADA: StoredSeat = { kind: "human", playerId: "ada" };
const BOB: StoredSeat = { kind: "human", playerId: "bob" };
const BOT: StoredSeat = { kind: "bot", level: "easy" };

function matchOf(origin: MatchOrigin, game: GameId, seats: StoredSeat[], more = {}): StoredMatch {
  const daily = origin === "daily" ? { day } : undefined;
  return { ...newMatch({ id: "id", origin, hostId: "ada", game, seats, daily }, NOW), ...more };
}

// prettier-ignore
describe.each`
  origin         | lobby           | hints    | rematch  | unranked       | rated    | downtime
  ${"custom"}    | ${"invitation"} | ${true}  | ${true}  | ${null}        | ${true}  | ${true}
  ${"rematch"}   | ${"offer"}      | ${true}  | ${true}  | ${null}        | ${true}  | ${true}
  ${"quick"}     | ${"search"}     | ${false} | ${true}  | ${null}        | ${true}  | ${false}
  ${"offer"}     | ${"open-offer"} | ${false} | ${true}  | ${"offer"}     | ${false} | ${true}
  ${"daily"}     | ${"none"}       | ${false} | ${false} | ${null}        | ${false} | ${false}
  ${"challenge"} | ${"none"}       | ${false} | ${true}  | ${"challenge"} | ${false} | ${true}
  ${"party"}     | ${"none"}       | ${false} | ${true}  | ${"party"}     | ${false} | ${true}
`("a match of the kind $origin", ({ origin, lobby, hints, rematch, unranked, rated, downtime }) => {
  const solo = matchOf(origin, "mastermind", [ADA]);

  test("has its lobby, rematch and ranking", () => {
    expect(policy.policyOf(solo)).toMatchObject({ lobby, allowsRematch: rematch });
    expect(policy.makesUpDowntime(solo, "outage")).toBe(downtime);
    expect(solo.unrankedBecause).toBe(unranked);
    expect(policy.isRated(matchOf(origin, "connect-four", [ADA, BOT]))).toBe(rated);
    expect(policy.isAveraged(solo)).toBe(rated);
  });

  test("has hints at most when it is unranked, and one person plays", () => {
    const practice = { unrankedBecause: "practice" };
    expect(policy.offersHints(matchOf(origin, "yahtzee", [ADA, BOT], practice))).toBe(hints);
    expect(policy.offersHints(matchOf(origin, "yahtzee", [ADA, BOB], practice))).toBe(false);
    expect(policy.offersHints(solo)).toBe(false);
  });
});

// prettier-ignore
test.each`
  origin       | absent            | wait          | mayLeave | ending
  ${"custom"}  | ${["bob"]}        | ${HOUR}       | ${true}  | ${"cancelled"}
  ${"rematch"} | ${["bob"]}        | ${HOUR}       | ${true}  | ${"cancelled"}
  ${"quick"}   | ${undefined}      | ${0}          | ${false} | ${"timeout"}
  ${"party"}   | ${["ada", "bob"]} | ${2 * MINUTE} | ${false} | ${"timeout"}
`("a clock of the kind $origin waits $wait ms for $absent", async (row) => {
  const { play } = matchOf(row.origin, "connect-four", [ADA, BOB]);
  const seats = seatsToMove(play).includes(0) ? [BOB, ADA] : [ADA, BOB];
  const lobby = matchOf(row.origin, "connect-four", seats, { play, secondsPerStep: 60 });
  const match = withClockStarted(lobby, "ada", NOW);
  expect(match.unseenBy?.toSorted()).toEqual(row.absent);
  expect(match.deadline).toBe(NOW + row.wait + MINUTE);
  expect(mayCallOff(match, "ada", NOW)).toBe(row.mayLeave);
  expect((await applyDeadline(match, match.deadline)).play.result?.reason).toBe(row.ending);
});

test.each([
  ["custom", {}, undefined],
  ["daily", {}, NOW + DAY + HOUR],
  ["challenge", { closesAt: NOW + DAY }, NOW + DAY],
  ["party", { closesAt: NOW + DAY, secondsPerStep: 60 }, undefined],
] as const)("a match of the kind %s with %j closes at %s", (origin, more, time) => {
  expect(policy.closingTime(matchOf(origin, "yahtzee", [ADA], more))).toBe(time);
});

test.each([
  ["daily", "finished", day],
  ["daily", "resigned", undefined],
  ["custom", "finished", undefined],
] as const)("a match of the kind %s that has %s adds %s to a streak", (origin, reason, added) => {
  const match = matchOf(origin, "yahtzee", [ADA]);
  const play = { ...match.play, result: { reason, scores: [0], winners: [] } };
  expect(policy.streakDayOf({ ...match, play })).toBe(added);
});

test("only a daily is on the daily boards", () => {
  expect(policy.dailyBoardsOf(matchOf("custom", "yahtzee", [ADA]))).toEqual([]);
  expect(policy.dailyBoardsOf(matchOf("daily", "yahtzee", [ADA])).map(boardId)).toEqual([
    "yahtzee/day/2026-12-25",
    "yahtzee/week/2026-12-21",
    "overall/day/2026-12-25",
    "overall/week/2026-12-21",
  ]);
});
