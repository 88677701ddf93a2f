// No screen is wider than a small phone, in any language.
import { LANGUAGE_CODES } from "#api/languages.ts";
import { expect, test } from "./support/fixtures.ts";
import { reopenIn, say } from "./support/languages.ts";
import { openScreen, SCREENS } from "./support/screens.ts";
import { button, PHONE } from "./support/site.ts";

/** What makes the page scroll sideways, and each card, control or heading that its text spills out of. */
function overflowing() {
  const boxes = document.querySelectorAll("html, .card, button, .button, label, th, h1, h2, h3");
  return [...boxes]
    .filter((box) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1)
    .filter((box) => !box.closest("[translate=no]") && /\p{L}{2}/u.test(box.innerText))
    .map((box) => `${box.localName}: ${box.innerText.slice(0, 40)}`);
}

test.for(SCREENS)(
  "%s fits 360 px in every language, and has the switch",
  async ([, screen], { openPage, server }) => {
    const page = await openPage({ viewport: PHONE });
    await openScreen(page, server.url, screen);
    for (const language of LANGUAGE_CODES) {
      await reopenIn(page, language);
      expect.soft(await page.evaluate(overflowing), language).toEqual([]);
    }
    const languages = say("pt", "shell language");
    await page.getByRole("navigation", { name: languages }).or(button(page, languages)).waitFor();
  },
);
