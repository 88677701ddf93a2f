import { expect, it } from "vitest";
import { load } from "#engines/connect-four/index.ts";
import { fitRatings, randomWins } from "./tournament.ts";

it("puts 400 points between levels whose odds are ten to one", () => {
  const result = { wins: 9, draws: 1, losses: 0 };
  expect(
    fitRatings([
      { stronger: "medium", weaker: "easy", ...result },
      { stronger: "hard", weaker: "medium", ...result },
      { stronger: "perfect", weaker: "hard", ...result },
    ]),
  ).toEqual({ easy: 1100, medium: 1500, hard: 1900, perfect: 2300 });
});

it.each([0, 1])(
  "random play in seat %i beats the beginner bot one time in four or more",
  async (seat) => {
    const games = 400;
    expect(randomWins(await load(), "beginner", seat, games)).toBeGreaterThanOrEqual(games / 4);
  },
);
