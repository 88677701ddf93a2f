import { expect, test } from "vitest";
import { standingOn } from "./placing.ts";

const RATED = { rank: 1, score: 511, rating: {} };
const BEST = { rank: 4, score: 280, matchId: "this" };

test.each([
  [RATED, 1, false, "511 your rating"],
  [RATED, 90, true, "511 your rating"],
  [RATED, 90, false, "1st of 90 · rated 511"],
  [BEST, 2, false, "280 new\u00a0best"],
  [BEST, 90, false, "4th of 90 · new\u00a0best"],
  [{ ...BEST, matchId: "earlier" }, 90, false, "280 your best"],
])("%j of %i, having lost: %s, reads %s", (entry, total, hasLost, text) => {
  const { figure, note } = standingOn(
    { period: "all-time" },
    { entry, total },
    { id: "this", hasLost },
  );
  expect(`${figure} ${note}`).toBe(text);
});
