import { expect, test } from "vitest";
import { GAME_IDS } from "#rules";
import { EASY_BOT, ME, playToEnd, startSolo } from "#test/support/players.ts";
import { useServer } from "./support.ts";

const site = useServer();

const seats = [ME, { kind: "bot", level: "beginner" }];
const UNRANKED = { ranked: false, boards: [] };

test.each(GAME_IDS)("%s against the beginner is not ranked", async (game) => {
  const match = await startSolo(await site.player(), game, { seats });
  expect(match).toMatchObject({ ...UNRANKED, hints: true });
});

test("a game against the beginner, and its rematch, leave a rating as it was", async () => {
  const ada = await site.player();
  const standing = async () => ({
    rating: (await ada.stats()).games["connect-four"].rating,
    profile: await ada.profile(),
  });
  await playToEnd([ada], await startSolo(ada, "connect-four", { seats: [ME, EASY_BOT] }));
  const before = await standing();
  expect(before.rating).not.toBeNull();

  const end = await playToEnd([ada], await startSolo(ada, "connect-four", { seats }));
  expect(end).toMatchObject(UNRANKED);
  expect(end.unrankedBecause).toBe("Games with a beginner bot are not ranked.");
  expect(await playToEnd([ada], await ada.rematch(end.id))).toMatchObject(UNRANKED);
  expect(await standing()).toEqual(before);
});

test("a game against the beginner neither takes the ranked slot nor waits for it", async () => {
  const ada = await site.player();
  const start = (bySeat) =>
    startSolo(ada, "connect-four", { seats: bySeat, ifRankedOpen: "refuse" });
  await start(seats);
  expect(await start([ME, EASY_BOT])).toMatchObject({ ranked: true });
  expect(await start(seats)).toMatchObject(UNRANKED);
});
