import type { Page } from "playwright-core";
import { describe } from "vitest";
import { GAME_IDS, type GameId } from "#rules";
import { EASY_BOT, ME, smallest } from "#test/support/players.ts";
import { boardOf } from "../drivers/driver.ts";
import { playOn } from "../drivers/index.ts";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { clientOf, startGame } from "../support/site.ts";
import { listen, openReview, TOUCH } from "./support.ts";

/** How each game tells of a move. */
const TOLD: Record<GameId, RegExp> = {
  adagrams: /^[A-Z]+, \d+ points?\.|round\s\d/,
  yahtzee: /^\d, \d, \d, \d, \d\.| for \d+\. /,
  mastermind: /^[A-F] (right place|wrong place|absent),|^Cracked in/,
  "connect-four": /: column \d, row \d\./,
};

/** The parts of a board that must be in view together on a small phone. */
const TOGETHER: Record<GameId, RegExp> = {
  adagrams: /^(Your word|The hand|Play word|Done)/,
  yahtzee: /^(Dice|Throw|Ones|Chance)/,
  mastermind: /^(Guess|Pegs)/,
  "connect-four": /^Column/,
};

/** What a spectator can read after two moves. */
const WATCHED: Record<GameId, RegExp> = {
  adagrams: /wins round\s1|Nobody scores/,
  yahtzee: /filled with \d+/,
  mastermind: /^[A-F] (right place|wrong place|absent),/,
  "connect-four": /^column 1, row 5, player/,
};

/** How a review says the best move, above the board. */
const BEST_MOVE: Record<GameId, RegExp> = {
  adagrams: /is [A-Z]+ \(\d+\)|no common word/,
  yahtzee: /Keep|Throw| for \d+/,
  mastermind: /[A-F]{4}/,
  "connect-four": /column \d|Every column|Whatever you play/,
};

async function outOfView(page: Page, names: RegExp): Promise<string[]> {
  const [buttons, groups] = (["button", "group"] as const).map((role) =>
    boardOf(page).getByRole(role, { name: names }),
  );
  const parts = buttons.or(groups).or(boardOf(page).getByRole("textbox"));
  await parts.first().waitFor();
  return parts.evaluateAll((elements) =>
    elements
      .filter((element) => element.getBoundingClientRect().bottom + scrollY > innerHeight)
      .map(({ outerHTML }) => outerHTML),
  );
}

describe.for(GAME_IDS)("%s", (game) => {
  test("is played to its end by keys alone, each move told once", async ({ page }) => {
    const id = await startGame(page, smallest(game));
    const heard = await listen(page);
    await expectAccessible(page);
    await playOn(page, game, { byKeys: true, moves: 1 });
    await expectAccessible(page);
    await playOn(page, game, { byKeys: true });

    await page.getByRole("alertdialog").waitFor();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expectAccessible(page);

    const { result, moves } = await (await clientOf(page)).record(id);
    // A bot may have opened before the page did.
    const opening = moves.findIndex(({ seat }) => seat === 0);
    expect(result.reason).toBe("finished");
    expect((await heard()).filter((line) => TOLD[game].test(line))).toHaveLength(
      moves.length - opening,
    );
  });

  test("is watched on the narrowest screen", async ({ page, openPage }) => {
    const id = await startGame(page, { game, seats: [ME, ME] });
    await playOn(page, game, { moves: 2 });
    const watcher = await openPage({
      viewport: { width: 320, height: 568 },
    });
    await watcher.goto(`/match/${id}`);
    await boardOf(watcher).getByText(WATCHED[game]).first().waitFor({ state: "attached" });

    const controls = boardOf(watcher).locator(
      'input, button[tabindex="0"]:not([aria-disabled="true"])',
    );
    expect(await controls.count()).toBe(0);
    await expectAccessible(watcher);
  });

  test("is played against a bot on a phone, and reviewed", async ({ openPage }) => {
    const page = await openPage(TOUCH);
    await startGame(page, { game, seats: [EASY_BOT, ME] });
    expect(await outOfView(page, TOGETHER[game])).toEqual([]);
    await playOn(page, game);

    await openReview(page);
    const review = page.getByRole("region", { name: "Review" });
    await review.getByText("As a table").click();
    expect(await review.getByRole("row").count()).toBeGreaterThan(2);
    expect(await review.getByText("Played", { exact: true }).count()).toBeGreaterThan(0);
    await expectAccessible(page);

    const step = page.getByRole("slider", { name: "Move" });
    const end = Number(await step.inputValue());
    await review.getByRole("button", { name: "Show on the board" }).first().click();
    await expect.poll(async () => Number(await step.inputValue())).toBeLessThan(end);
    expect(await page.locator("[data-hint]").innerText()).toMatch(BEST_MOVE[game]);
    await expectAccessible(page);
  });
});
