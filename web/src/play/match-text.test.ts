import { expect, onTestFinished, test } from "vitest";
import { spoken } from "#messages/spoken.ts";
import { describeMatch, seatNames } from "./match-text.ts";
import { requestsFor, seatsFor } from "./seat-drafts.ts";

const me = { kind: "human", name: "Ada", mine: true };
const other = { kind: "human", name: "Bo", mine: false };
const open = { kind: "open", name: null, mine: false };
const bot = { kind: "bot", name: null, level: "easy", mine: false };

test("every seat gets a name, and equal names are told apart", () => {
  expect(seatNames([me, me, bot, open, open, { kind: "human", name: null }])).toEqual([
    "Ada (1)",
    "Ada (2)",
    "Easy bot",
    "Open seat",
    "Open seat",
    "Player 6",
  ]);
});

test("bots and unnamed seats are named in the reader's language, whatever was stored", () => {
  const unnamed = requestsFor(seatsFor("here")).map(({ name }) => ({ ...me, name }));
  const seats = [...unnamed.toReversed(), { ...bot, name: "Bot facile" }, { ...other, name: null }];
  spoken.language = "de";
  onTestFinished(() => void (spoken.language = "en"));
  expect(seatNames(seats)).toEqual(["Spieler 2", "Spieler 1", "Hobby-Bot", "Spieler 4"]);
});

const over = (winners, reason = "finished") => ({ phase: "over", winners, reason });

test.each([
  [[me], { phase: "playing", toMove: [0] }, "Solo", "Your move"],
  [[me, other, bot], { phase: "playing", toMove: [1] }, "with Bo and Easy bot", "Their move"],
  [[me, open], { phase: "waiting" }, "By invitation", "Waiting for players"],
  [[me, open], over([], "cancelled"), "By invitation", "Cancelled"],
  [[other, me], over([1]), "with Bo", "Won"],
  [[other, me], over([0], "resigned"), "with Bo", "Lost"],
  [[other, me], over([]), "with Bo", "Drawn"],
  [[me], over([], "timeout"), "Solo", "Out of time"],
])("a match is described (%#)", (seats, status, opponents, state) => {
  expect(describeMatch({ game: "yahtzee", seats, status })).toMatchObject({ opponents, state });
});
