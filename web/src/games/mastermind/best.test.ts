import { beforeEach, expect, test, vi } from "vitest";
import { parseOptions, unwrap } from "#rules";
import { removeOwnData } from "#web/platform/storage/credentials.ts";
import { bestWith, recordBest } from "./best.ts";

const onBoard = vi.hoisted(() => []);
vi.mock("#web/platform/api.ts", () => ({ api: { profile: async () => ({ bests: onBoard }) } }));
vi.mock("#web/session/session.svelte.ts", () => ({ session: { player: { id: "ada" } } }));

const [STANDARD, HARDER] = [{}, { colours: 8 }].map((some) =>
  unwrap(parseOptions("mastermind", some)),
);

function win(options, guesses, id, challengeId?: string) {
  const view = { options, setter: null, totals: [guesses] };
  recordBest({ view, outcome: { winners: [0] } }, { id, challengeId });
}

beforeEach(() => {
  onBoard.length = 0;
  removeOwnData();
});

test("a best keeps its match however often that is seen, and goes with its player", async () => {
  for (const [guesses, id] of [
    [5, "a"],
    [4, "b"],
    [4, "b"],
    [4, "c"],
    [5, "a"],
  ])
    win(HARDER, guesses, id);
  expect(await bestWith(HARDER)).toEqual({ guesses: 4, matchId: "b" });
  removeOwnData();
  expect(await bestWith(HARDER)).toBeNull();
});

test("with the standard options it is the better of the board's figure and a game played offline", async () => {
  const ranked = (score) => ({ game: "mastermind", period: "all-time", score, matchId: "ranked" });
  win(STANDARD, 1, "seen-before", "a-challenge");
  win(STANDARD, 4, "offline");
  onBoard[0] = ranked(5);
  expect(await bestWith(STANDARD)).toEqual({ guesses: 4, matchId: "offline" });
  onBoard[0] = ranked(3);
  expect(await bestWith(STANDARD)).toEqual({ guesses: 3, matchId: "ranked" });
});
