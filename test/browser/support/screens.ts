// Every screen of the site, each with the way to reach it as a player who has something there.
import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import type { Page } from "playwright-core";
import { GAME_IDS } from "#rules";
import { EASY_BOT, ME, OPEN, playToEnd, resign, signUp, startSolo } from "#test/support/players.ts";
import { button, storeSession } from "./site.ts";

const ROUTES = new URL("../../../web/src/routes", import.meta.url);

interface Stage {
  readonly page: Page;
  readonly me: Awaited<ReturnType<typeof signUp>>;
  readonly friend: (name?: string) => ReturnType<typeof signUp>;
}

/** Gives the address to open, and perhaps what to do there first. */
type Screen = (stage: Stage) => Promise<string | [string, () => Promise<unknown>]>;

async function party({ me, friend }: Stage) {
  const { id } = await me.createParty();
  const [kept, removed] = [await friend(), await friend()];
  for (const guest of [kept, removed]) await guest.enterParty(id);
  await me.leaveParty(id, removed.id);
  return id;
}

/** For a route that has an id: one of its kind. A new kind of route needs a line here. */
const IDS: Record<string, (stage: Stage) => Promise<string>> = {
  match: async ({ me }) => (await me.createMatch({ game: "yahtzee", seats: [ME, OPEN, OPEN] })).id,
  challenges: async ({ me }) => (await me.createChallenge({ game: "yahtzee" })).id,
  parties: party,
  screen: party,
  async leagues({ me, friend }) {
    const { id } = await me.createLeague("Family");
    await (await friend()).joinLeague(id);
    return id;
  },
};

/** One for each route of the site, and for each game where the route takes one. */
function routeScreens(): [string, Screen][] {
  const routes = readdirSync(ROUTES, { recursive: true })
    .map(String)
    .filter((file) => file.endsWith("+page.svelte"))
    .map((file) => `/${dirname(file)}`.replace(/\/\.$/, "/").replace(/\/\[\[.*/, ""));
  return routes
    .flatMap((route) =>
      route.includes("[game") ? GAME_IDS.map((game) => route.replace(/\[game.*?]/, game)) : route,
    )
    .map((route) => [
      route,
      async (stage) =>
        route.includes("[id]")
          ? route.replace("[id]", await IDS[route.split("/")[1]](stage))
          : route.replace("[...path]", "nowhere"),
    ]);
}

/** What a route shows only once something has happened. */
const STATES: Record<string, Screen> = {
  ...Object.fromEntries(
    GAME_IDS.map((game) => [
      `a game of ${game}`,
      async ({ me }) => `/match/${(await me.createMatch({ game, seats: [ME, EASY_BOT] })).id}`,
    ]),
  ),
  ...Object.fromEntries(
    ["invite", "challenge", "party", "league"].map((form) => [
      `the ${form} form on Friends`,
      async () => `/friends?start=${form}`,
    ]),
  ),
  async "a game that nobody came to"({ me, friend }) {
    const { id } = await (await friend()).createMatch({ game: "yahtzee", seats: [ME, OPEN] });
    return `/match/${(await me.join(id)).id}`;
  },
  async "a stranger's offer on Home"({ page, me, friend }) {
    if ((await me.openOffers()).games.length === 0) await (await friend()).offer("adagrams");
    return ["/", () => page.getByText("Offer: a day a move").waitFor()];
  },
  async "a rematch that waits for a long name"({ me, friend }) {
    const rival = await friend("Wolfeschlegelsteinha");
    const { id } = await me.createMatch({ game: "yahtzee", seats: [ME, OPEN] });
    await resign(rival, await rival.join(id));
    return `/match/${(await me.rematch(id)).id}`;
  },
  async "a result"({ me }) {
    return `/match/${(await playToEnd([me], await startSolo(me, "mastermind"))).id}`;
  },
  async "a replay"({ me }) {
    return `/match/${(await resign(me, await startSolo(me, "yahtzee"))).id}?replay`;
  },
  async "a ranked game that is open"({ me }) {
    await startSolo(me, "mastermind");
    return "/play/mastermind";
  },
  async "a party's game in play"(stage) {
    const id = await party(stage);
    await stage.me.changeParty(id, { playing: false });
    await stage.me.startPartyGame(id, { game: "yahtzee" });
    return `/parties/${id}`;
  },
  async "a player with a code, who enters another's"({ page, me, friend }) {
    await me.newRecoveryCode();
    const code = await (await friend()).newRecoveryCode();
    const type = async () => {
      await page.getByText("Enter a code").click();
      await page.getByLabel("Recovery code", { exact: true }).fill(code);
    };
    return ["/me", type];
  },
  async "a score pad in use"({ page }) {
    const fill = async () => {
      await page.getByText("Players (1)").click();
      await button(page, "Add a player").click();
      for (const box of ["Chance", "Sixes", ""]) {
        for (const face of [6, 4, 6, 1, 6]) await button(page, `Add a ${face}`).click();
        if (box) await page.getByRole("button", { name: new RegExp(`^${box}, score`) }).click();
      }
    };
    return ["/tools/yahtzee", fill];
  },
  "the Mastermind tool in use": async () => "/tools/mastermind?guesses=aabb-10,ccdd-01,aceb-11",
};

export const SCREENS: [string, Screen][] = [...routeScreens(), ...Object.entries(STATES)];

/** Opens a screen afresh, as a new player, so that nothing that was pressed before shows. */
export async function openScreen(page: Page, baseUrl: string, screen: Screen): Promise<void> {
  const me = await signUp(baseUrl, "Ada");
  await page.goto("/robots.txt");
  await page.evaluate(() => localStorage.clear());
  await storeSession(
    page,
    JSON.stringify({ token: me.token, player: { id: me.id, name: me.name } }),
  );
  const [path, prepare] = [
    await screen({ page, me, friend: (name) => signUp(baseUrl, name) }),
  ].flat();
  await page.goto(path);
  await page.locator("html:not([data-starting])").waitFor();
  await prepare?.();
}
