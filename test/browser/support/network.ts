import type { Page } from "playwright-core";

type Rule = Parameters<Page["route"]>;

/**
 * `page.route`, in force once this returns. Chromium tells the page of a route only after it has
 * answered, and lets a key overtake that news. A script waits its turn behind it.
 */
export async function intercept(page: Page, ...rule: Rule): Promise<void> {
  // eslint-disable-next-line no-restricted-properties -- the one call that all others go through
  await page.route(...rule);
  await page.evaluate(() => undefined);
}

/** Holds back the requests to these addresses until the function that it gives is called. */
export async function hold(page: Page, addresses: Rule[0]): Promise<() => void> {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await intercept(page, addresses, (route) => released.then(() => route.continue()));
  return release;
}

/** Lets `answered` see the requests of each page that is loaded from now on. */
export async function trackRequests(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const send = window.fetch;
    window.requests = [];
    window.fetch = (...request) => {
      const answer = send(...request);
      window.requests.push(answer.then((response) => response.clone().blob()).catch(() => {}));
      return answer;
    };
  });
}

/** Waits for the answers to the requests that are under way. */
export async function answered(page: Page): Promise<void> {
  await page.evaluate(() => Promise.all(window.requests.splice(0)));
}
