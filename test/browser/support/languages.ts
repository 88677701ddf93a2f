// For tests of pages in any language, which can't find a control by its English name.
import type { Page } from "playwright-core";
import { LANGUAGES, withLanguage, type Language } from "#api/languages.ts";
import type { GameId } from "#rules";
import { loadDictionary } from "#rules/adagrams/dictionary.ts";
import { translate } from "../../../scripts/messages/translations.ts";
import { boardOf, moveOn, sending } from "../drivers/driver.ts";
import { DRAWN, MAY_MOVE, PHONE } from "./site.ts";

export const phoneIn = (language: Language) => ({
  viewport: PHONE,
  locale: LANGUAGES[language].locale,
});

/** A catalogue's message, named as in "shell skip". */
export function say(language: Language, name: string, values = {}): string {
  const [part, key] = name.split(" ");
  const { sources } = translate(part).find((message) => message.key === key);
  return (0, eval)(sources[language])(values);
}

export const languageOn = (page: Page) => page.locator("html").getAttribute("lang");

/** Opens the page that is on show again, in a language. */
export async function reopenIn(page: Page, language: Language): Promise<void> {
  const { pathname, search } = new URL(page.url());
  await page.goto(withLanguage(pathname + search, language));
  await page.locator("html:not([data-starting])").waitFor();
  await page.waitForLoadState("networkidle");
}

const press = (page: Page, key: string) => sending(page, () => page.keyboard.press(key));

/** One turn of each game, by the keys that are the same in every language. */
const TURNS: Record<GameId, (page: Page, turn: number) => Promise<unknown>> = {
  async adagrams(page) {
    const label = await boardOf(page).getByRole("group").first().getAttribute("aria-label");
    const [found] = (await loadDictionary()).spell(label.split(":")[1].match(/\b[A-Z]\b/g));
    await sending(page, () => page.keyboard.type(`${found.word}\n`));
    await press(page, "Enter");
  },
  async yahtzee(page) {
    for (const key of ["t", "t", "t", "Enter"]) await press(page, key);
  },
  mastermind: (page, turn) =>
    sending(page, () => page.keyboard.type(`ab${"abcde"[turn % 5]}${"cd"[turn % 2]}\n`)),
  async "connect-four"(page) {
    // A column's name has its number, and then any places that are free.
    const open = boardOf(page).getByRole("button", { name: /\d\D+[1-6]/ });
    await sending(page, () => open.first().click());
  },
};

/** Plays this device's seat until the game is over. `look` is called before each turn. */
export async function playInAnyLanguage(page: Page, game: GameId, look = async () => {}) {
  const ready = page.locator(`${MAY_MOVE}, ${DRAWN}[data-phase="over"]`);
  const nextRound = boardOf(page).locator("button.primary[data-autofocus]");
  for (let turn = 0; (await ready.getAttribute("data-phase")) !== "over"; turn++) {
    await look();
    if (await nextRound.isVisible()) {
      await nextRound.click();
      await moveOn(page);
      await look();
    }
    await TURNS[game](page, turn);
  }
}
