import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { expect, test as base } from "vitest";
import { clockOffset, shiftClock } from "#test/support/midday.js";
import { startServer } from "#test/support/server.ts";
import { startService } from "#test/support/service.ts";
import { launchChromium } from "./chromium.ts";
import { collectErrors } from "./console.ts";
import { DESKTOP } from "./site.ts";

export { expect };
export { allowNetworkFaults } from "./console.ts";

interface Fixtures {
  server: Awaited<ReturnType<typeof startServer>>;
  browser: Browser;
  /** A page in a context of its own, as on another device. A console error fails the test. */
  openPage: (options?: BrowserContextOptions) => Promise<Page>;
  page: Page;
}

const ACTION_TIMEOUT_MS = 30_000;

const SHARED_SERVER = { open: () => startServer({ rateLimits: false }), scope: "file" };

/* eslint-disable no-empty-pattern -- Vitest reads a fixture's needs from its pattern */
export const testIn = (launch: () => Promise<Browser>, { open, scope } = SHARED_SERVER) =>
  base.extend<Fixtures>({
    server: [
      async ({}, use) => {
        const server = await open();
        await use(server);
        await server.close();
      },
      { scope },
    ],

    browser: [
      async ({}, use) => {
        const browser = await launch();
        await use(browser);
        await browser.close();
      },
      { scope: "worker" },
    ],

    async openPage({ browser, server }, use) {
      const contexts: BrowserContext[] = [];
      const errors: string[] = [];
      await use(async (options) => {
        const context = await browser.newContext({
          baseURL: server.url,
          viewport: DESKTOP,
          reducedMotion: "reduce",
          // Each context would fetch the whole site, and `page.route` would miss what the worker answers.
          serviceWorkers: "block",
          ...options,
        });
        contexts.push(context);
        context.setDefaultTimeout(ACTION_TIMEOUT_MS);
        await context.addInitScript(shiftClock, clockOffset);
        collectErrors(context, errors);
        return context.newPage();
      });
      const seen = [...errors];
      await Promise.all(contexts.map((context) => context.close()));
      expect(seen, "console errors").toEqual([]);
    },

    page: async ({ openPage }, use) => use(await openPage()),
  });

export const test = testIn(launchChromium);

/** Each test has a server of its own, whose clock stands still until the test moves it. */
export const testOnOwnClock = testIn(launchChromium, {
  async open() {
    return startService(new Date(Date.now()).toISOString(), { site: process.env.PARLOUR_SITE });
  },
  scope: "test",
});
