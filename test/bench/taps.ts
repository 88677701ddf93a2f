// From a tap on each kind of button to the first frame that differs, on a slow phone and line.
import { startLocal } from "#infra/local/index.ts";
import { pressEveryButton } from "#test/browser/support/walker.ts";
import { ROUND_TRIP_MS } from "#test/support/slow-line.ts";
import { spread } from "#test/support/timing.ts";
import { openPhone, SLOWDOWN, withSiteAndBrowser } from "./pages/phone.ts";

const NOTICED_MS = 100;

/** Runs in the page. Gives `Infinity` if nothing changes, and `null` if the button has gone. */
async function timeTap(kind: string): Promise<number | null> {
  const control = window.walker.find(kind);
  if (!control) return null;
  control.scrollIntoView({ block: "center" });
  await window.settle();

  let waited = Infinity;
  const tappedAt = performance.now();
  const changes = new MutationObserver(() => {
    changes.disconnect();
    requestAnimationFrame(() => (waited = performance.now() - tappedAt));
  });
  changes.observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  control.click();
  await window.settle();
  return waited;
}

export function run(): Promise<void> {
  return withSiteAndBrowser(async (site, browser) => {
    const server = await startLocal({ site, rateLimits: false });
    const page = await openPhone(browser, {
      baseURL: server.url,
      serviceWorkers: "block",
      permissions: ["clipboard-write"],
    });
    const cdp = await page.context().newCDPSession(page);
    async function slowDown(rate: number, latency: number): Promise<void> {
      await cdp.send("Emulation.setCPUThrottlingRate", { rate });
      const line = { offline: false, latency, downloadThroughput: -1, uploadThroughput: -1 };
      await cdp.send("Network.emulateNetworkConditions", line);
    }

    const times: number[] = [];
    await pressEveryButton(page, server.url, async (kind, screen) => {
      await slowDown(SLOWDOWN, ROUND_TRIP_MS);
      const ms = await page.evaluate(timeTap, kind);
      if (ms !== null && ms < Infinity) times.push(ms);
      const wait = ms === Infinity ? "No change" : `${Math.round(ms)} ms`;
      if (ms >= NOTICED_MS) console.log(`${wait}: ${screen}: ${kind.replace(/.*?: /, "")}`);
      await slowDown(1, 0);
    }).finally(server.close);

    console.table([spread(times)]);
  });
}
