import type { Locator, Page } from "playwright-core";
import { createClient, type Client, type NewMatch } from "#api";

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

/** A lobby, or a table that has its board, which is drawn in a later task. */
export const DRAWN = "[data-phase]:is(:has([data-board]), :not(:has([data-table])))";
export const MAY_MOVE = `${DRAWN}[data-active="true"]`;

const SESSION_KEY = "parlour:session";

/** An API client for the page's player, who is made if there is none yet. */
export async function clientOf(page: Page): Promise<Client> {
  if (page.url() === "about:blank") await page.goto("/");
  const baseUrl = new URL(page.url()).origin;
  let stored = await page.evaluate((key) => localStorage.getItem(key), SESSION_KEY);
  if (stored === null) {
    stored = JSON.stringify(await createClient({ baseUrl }).createPlayer());
    await storeSession(page, stored);
  }
  return createClient({ baseUrl, token: JSON.parse(stored).token });
}

export async function storeSession(page: Page, credentials: string): Promise<void> {
  const entry = [SESSION_KEY, credentials] as const;
  await page.evaluate((pair) => localStorage.setItem(...pair), entry);
}

/** Makes a match for the page's player, opens it, and gives its id. */
export async function startGame(page: Page, request: NewMatch): Promise<string> {
  const { id } = await (await clientOf(page)).createMatch(request);
  await page.goto(`/match/${id}`);
  await page.locator(DRAWN).waitFor();
  return id;
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function resultOf(page: Page): Locator {
  return page.getByRole("alertdialog").filter({ has: page.locator("[data-result]") });
}

export async function reachPhase(page: Page, phase: "waiting" | "playing" | "over"): Promise<void> {
  await page.locator(`${DRAWN}[data-phase="${phase}"]`).waitFor();
}

export function matchIdOf(page: Page): string {
  return new URL(page.url()).pathname.replace("/match/", "");
}

export async function resign(page: Page): Promise<void> {
  await button(page, "Resign").click();
  await button(page.getByRole("alertdialog"), "Resign").click();
}

/** Opens an invitation and takes a seat under this name. */
export async function joinAs(page: Page, id: string, name: string): Promise<void> {
  await page.goto(`/match/${id}`);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take a seat").click();
  await button(page, "Take a seat").waitFor({ state: "detached" });
}
