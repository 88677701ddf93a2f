import type { Page } from "playwright-core";
import { boardOf } from "../drivers/driver.ts";
import { expect } from "../support/fixtures.ts";
import { hold } from "../support/network.ts";
import { button, PHONE, resultOf } from "../support/site.ts";

export const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };

export async function expectRefusal(page: Page, reason: string | RegExp): Promise<void> {
  await expect.poll(() => boardOf(page).getByRole("alert").innerText()).toMatch(reason);
}

/** Starts to listen as a screen reader does, and gives a way to ask what has been said. */
export async function listen(page: Page): Promise<() => Promise<string[]>> {
  const heard = await page.locator("[data-announcer]").evaluateHandle((region) => {
    const lines: string[] = [];
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      lines.push(...added.map(({ textContent }) => textContent ?? "").filter(Boolean));
    }).observe(region, { childList: true });
    return lines;
  });
  return () => heard.jsonValue();
}

/** Keeps every move from the server until the function that it gives is called. */
export function holdMoves(page: Page): Promise<() => void> {
  return hold(page, "**/api/matches/*/moves*");
}

export async function openReview(page: Page): Promise<void> {
  await button(resultOf(page), "More").click();
  await resultOf(page).getByRole("link", { name: "Review" }).click();
}
