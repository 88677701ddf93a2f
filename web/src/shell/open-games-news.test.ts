import { expect, test } from "vitest";
import { newsOf } from "./open-games-news.ts";

const BOB = { kind: "human", name: "Bob", mine: false };
const offer = {
  game: "yahtzee",
  seats: [{ kind: "open", keptFor: { mine: true } }, BOB],
  status: { phase: "waiting" },
};
const started = {
  game: "yahtzee",
  seats: [{ kind: "human", name: "Ada", mine: true }, BOB],
  status: { phase: "playing", toMove: [1] },
};

test("an offer and a start are each news once", () => {
  expect(newsOf(offer, undefined)).toBe("A rematch of Yahtzee is offered, with Bob.");
  expect(newsOf(started, offer)).toBe("Yahtzee with Bob has started.");
  expect([newsOf(offer, offer), newsOf(started, started), newsOf(started, undefined)]).toEqual([
    "",
    "",
    "",
  ]);
});
