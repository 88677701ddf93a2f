import type { Locator, Page } from "playwright-core";
import { GAME_IDS, type GameId } from "#rules";
import { smallest } from "#test/support/players.ts";
import { boardOf, focused, sending } from "../drivers/driver.ts";
import { playOn } from "../drivers/index.ts";
import { codeField } from "../drivers/mastermind.ts";
import { throwDice } from "../drivers/yahtzee.ts";
import { expectAccessible } from "../support/axe.ts";
import { allowNetworkFaults, expect, test } from "../support/fixtures.ts";
import { intercept } from "../support/network.ts";
import { resign, startGame } from "../support/site.ts";
import { openReview } from "./support.ts";

/** What a hint adds to each board. */
const DRAWN: Record<GameId, (board: Locator) => Locator> = {
  adagrams: (board) => board.getByRole("button", { name: /starts the hinted word$/ }),
  yahtzee: (board) => board.getByRole("button", { name: /expect \d+\.\d in all/ }),
  mastermind: (board) => board.getByRole("list", { name: "Codes still possible" }),
  "connect-four": (board) => board.getByRole("button", { name: /, (win|draw|loss).*, best$/ }),
};

const askForHint = (page: Page) => page.getByRole("button", { name: "Hint" }).click();

test.for(GAME_IDS)("a hint in %s is drawn until the next move", async (game, { page }) => {
  await startGame(page, { ...smallest(game), practice: true });
  if (game === "yahtzee") await throwDice(page);
  expect(page.workers()).toEqual([]);

  await askForHint(page);
  await DRAWN[game](boardOf(page)).first().waitFor();
  expect(page.workers()).toHaveLength(1);
  await focused(boardOf(page).locator("[data-autofocus]"));
  await expectAccessible(page);

  await playOn(page, game, { moves: 1 });
  expect(await DRAWN[game](boardOf(page)).count()).toBe(0);
});

test("a review too deep to be exact says that it is an estimate", async ({ page }) => {
  await startGame(page, { ...smallest("mastermind"), options: { length: 6, colours: 8 } });
  await sending(page, () => codeField(page).pressSequentially("aaaaab\n"));
  await resign(page);
  await openReview(page);
  await page.getByText("Parts of this game were too deep to work out exactly.").waitFor();
  const decisions = page.getByRole("region", { name: "Review" }).getByRole("listitem");
  expect(await decisions.allInnerTexts()).toEqual([expect.stringContaining("Estimate")]);
});

test("an engine that can't be fetched says so, and can be asked again", async ({ page }) => {
  allowNetworkFaults(page);
  await startGame(page, { ...smallest("mastermind"), practice: true });
  await intercept(page, "**/workers/worker-*", (route) => route.abort(), { times: 1 });
  await askForHint(page);
  await page.getByRole("alert").filter({ hasText: "The engine could not be loaded." }).waitFor();
  await askForHint(page);
  await page.getByText("1,296 codes").first().waitFor();
});
