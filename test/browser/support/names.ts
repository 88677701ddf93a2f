import type { Page } from "playwright-core";

/** Notes each text that ever shows one of these names where a browser's translator may change it. */
export async function watchNames(page: Page, names: readonly string[]): Promise<Set<string>> {
  const exposed = new Set<string>();
  await page.exposeFunction("noteExposed", (text: string) => void exposed.add(text));
  await page.addInitScript((names) => {
    const anyName = new RegExp(`\\b(${names.join("|")})\\b`);
    const UNSEEN_OR_KEPT = "head, script, .visually-hidden, [translate=no]";
    new MutationObserver(() => {
      const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
      for (let text; (text = walker.nextNode());)
        if (anyName.test(text.data) && !text.parentElement.closest(UNSEEN_OR_KEPT))
          window.noteExposed(text.data.trim());
    }).observe(document, { subtree: true, childList: true, characterData: true });
  }, names);
  return exposed;
}
