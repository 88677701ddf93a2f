import { expect, test, vi } from "vitest";
import { afterMoves, newMatch, recordOf } from "#test/support/matches.ts";
import ui from "#web/games/adagrams/index.ts";
import { Replayer } from "./replayer.svelte.ts";

test("a caption says who played, and a decision is shown from its own seat", () => {
  vi.stubGlobal("document", { querySelector: () => null });
  const start = newMatch("adagrams", 2, { rounds: 1, dictionary: false });
  const [first, second] = start.snapshot.hand;
  const end = afterMoves(
    start,
    [0, { type: "word", word: first }],
    [1, { type: "word", word: second }],
    [0, { type: "done" }],
    [1, { type: "done" }],
  );
  const stage = { ui, names: ["Ada", "Bo"], isReviewing: () => false };
  const [replay, review] = [1, 2].map(() => new Replayer(recordOf(end), stage));

  replay.step = 1;
  expect(replay.moment.caption).toContain(`Ada: ${first},`);
  review.show(1, 1);
  expect(review.moment).toMatchObject({
    caption: "Bo to choose.",
    position: { seat: 1, view: { words: [] } },
  });
  vi.unstubAllGlobals();
});
