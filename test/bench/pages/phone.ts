import { join } from "node:path";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { launchWholeChromium } from "#test/browser/support/chromium.ts";
import { PHONE } from "#test/browser/support/site.ts";
import { buildSite } from "#test/support/build-site.ts";
import { inTemporaryFolder } from "#test/support/child-server.ts";

export const SLOWDOWN = 4;

/** Gives a browser and a build of the site: a new one, or the one that `PARLOUR_SITE` names. */
export function withSiteAndBrowser(use: (site: string, browser: Browser) => Promise<void>) {
  return inTemporaryFolder(async (folder) => {
    const site = process.env.PARLOUR_SITE ?? join(folder, "site");
    if (!process.env.PARLOUR_SITE) await buildSite(site);
    const browser = await launchWholeChromium();
    await use(site, browser).finally(() => browser.close());
  });
}

/** A phone that has never seen the site. */
export async function openPhone(browser: Browser, options: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext({ viewport: PHONE, hasTouch: true, ...options });
  // tsx wraps named functions in this, even those that are sent to the page.
  await context.addInitScript("window.__name = (named) => named");
  return context.newPage();
}
