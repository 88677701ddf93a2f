import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { GAME_IDS, GAME_TITLES } from "#rules";
import { ME, OPEN, play, signUp } from "#test/support/players.ts";
import { startServer } from "#test/support/server.ts";
import { firefox, webkit, type Browser } from "./browsers.ts";
import { playToResult, press, pressUntil, waitFor } from "./player.ts";

const REVIEWED = '[data-review="ready"]';

describe.each(Object.entries({ Firefox: firefox, WebKit: webkit }))("%s", (_, launch) => {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof startServer>>;
  let isServing = true;

  beforeAll(async () => {
    server = await startServer();
    browser = await launch();
  });
  afterAll(() => Promise.all([browser?.close(), isServing && server.close()]));

  async function playToReview(title: string) {
    await browser.goto(server.url);
    await press(browser, `^Play ${title}$`);
    await playToResult(browser);
    await pressUntil(browser, ["^Review$", "^More$"], REVIEWED);
    return browser.run(() => location.pathname.replace("/match/", ""));
  }

  test.each(GAME_IDS)("plays %s to its review", async (game) => {
    const id = await playToReview(GAME_TITLES[game]);
    const { result } = await (await signUp(server.url)).record(id);
    expect(result.reason).toBe("finished");
  });

  test("takes an invitation, and hears of the other player's moves", async () => {
    const host = await signUp(server.url);
    const { id } = await host.createMatch({ game: "connect-four", seats: [ME, OPEN] });
    await browser.goto(`${server.url}/match/${id}?game=connect-four`);
    await press(browser, "^Take a seat$");
    await playToResult(browser, async () => {
      const match = await host.match(id);
      if (match.status.toMove?.includes(0)) await play(host, match, { type: "drop", column: 7 });
    });
    expect((await host.record(id)).result.reason).toBe("finished");
  });

  test("plays and reviews a game with the server gone", async () => {
    await browser.goto(server.url);
    await waitFor(browser, "html:not([data-starting])");
    const isKept = () => browser.run(() => navigator.serviceWorker.controller !== null);
    await vi.waitUntil(isKept, { timeout: 120_000, interval: 500 });
    isServing = false;
    await server.close();
    expect(await playToReview(GAME_TITLES["connect-four"])).toMatch(/^local-/);
  });
});
