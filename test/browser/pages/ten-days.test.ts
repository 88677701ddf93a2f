import { DAY } from "#api/days.ts";
import { solveDaily } from "../../service/support.ts";
import { expectAccessible } from "../support/axe.ts";
import { expect, testOnOwnClock as test } from "../support/fixtures.ts";
import { clientOf, PHONE } from "../support/site.ts";
import { textOf, visit } from "./looking.ts";

/** Guesses at each of a day's three codes, from Tuesday 5 January. Saturday is missed. */
const GUESSES = [5, 6, 4, 5, null, 5, 5, 4, 6, 5, 3];

test("the daily remembers ten days", async ({ openPage, server }) => {
  server.setTime("2027-01-05T09:00:00Z");
  const page = await openPage({ viewport: PHONE });
  const [me, rival] = [await clientOf(page), await server.player()];
  const play = async (player, guesses) =>
    solveDaily(server, player, await player.startDaily("mastermind"), guesses);
  const recap = async () => {
    await visit(page, "/daily");
    const said = await page.getByRole("region", { name: "How it went" }).allInnerTexts();
    return said.join("").replace(/\s+/g, " ").trim();
  };

  const [mornings, bests] = [[], []];
  for (const [day, guesses] of GUESSES.entries()) {
    if (day > 0) server.passTime(DAY);
    await play(rival, 4);
    if (!guesses) continue;
    mornings.push(await recap());
    await play(me, guesses);
    await recap();
    if (await page.getByText("A personal best").isVisible()) bests.push(3 * guesses);
  }

  expect(mornings.slice(0, 6)).toEqual([
    "",
    "Yesterday: Mastermind, 15 guesses. 2nd of 2",
    "2-day streak Yesterday: Mastermind, 18 guesses. 2nd of 2",
    "3-day streak Yesterday: Mastermind, 12 guesses. 1st of 2",
    "4-day streak Yesterday: Missed. Finish one today, and your streak goes on.",
    "5-day streak Yesterday: Mastermind, 15 guesses. 2nd of 2 Last week: 5 days of Mastermind, averaging 15 guesses. 2nd of 2 overall",
  ]);
  expect(mornings.slice(6).join()).not.toContain("Last week");
  expect(bests).toEqual([12, 9]);
  expect(await recap()).toMatch(/^10-day streak!/);

  const calendar = page.getByRole("table", { name: "Calendar of your streak" });
  expect(await calendar.getByRole("cell", { name: "played" }).count()).toBe(10);
  await calendar.getByRole("cell", { name: "9 Jan 2027, missed, and forgiven" }).waitFor();
  expect(await textOf(page.locator("section[data-game=mastermind]"))).toContain(
    "10 days played. Best: 9 guesses. Guesses Days 3–10 1 Today 11–12 2 13–14 0 15–17 5 18–33 2",
  );
  await expectAccessible(page);

  await visit(page, "/me");
  const progress = page.getByRole("region", { name: "Progress" }).locator("dl");
  expect(await textOf(progress)).toBe("Dailies 10 Mean 14.4 Best 9");
});
