import type { Page } from "playwright-core";

/** Gives a function that says how often the page has asked to keep the screen on. */
export async function spyOnWakeLock(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    window.locksAsked = 0;
    navigator.wakeLock.request = async () => (window.locksAsked++, { release() {} });
  });
  return () => page.evaluate(() => window.locksAsked);
}
