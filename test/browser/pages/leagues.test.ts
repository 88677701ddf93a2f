import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { DAY } from "#functions/base/time.ts";
import { playToEnd, resign, signUp } from "#test/support/players.ts";
import { expectAccessible } from "../support/axe.ts";
import { allowNetworkFaults, expect, test, testOnOwnClock } from "../support/fixtures.ts";
import { intercept } from "../support/network.ts";
import { button, clientOf, PHONE } from "../support/site.ts";
import { hasFocus, link, tabTo, textOf, visit } from "./looking.ts";

const namesIn = (page: Page) =>
  page.getByRole("table").first().locator("tbody bdi").allInnerTexts();
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });

test("a league is made, joined by its link, ranked by its own deal, and left", async ({
  page,
  openPage,
}) => {
  await visit(page, "/friends?start=league");
  await button(page, "Create").click();
  expect(await textOf(page.getByRole("alert"))).toBe("A name needs at least one character.");
  await page.getByLabel("League name").fill("<i>Tea</i> & toast");
  await page.keyboard.press("Enter");
  await heading(page, "<i>Tea</i> & toast").waitFor();
  const invitation = await page.getByLabel("Invitation link").inputValue();
  expect(invitation).toBe(page.url());
  await page.getByLabel("Your name").fill("Zoë");
  await page.keyboard.press("Enter");
  await expect.poll(() => namesIn(page), { timeout: 30_000 }).toEqual(["Zoë"]);

  const friend = await openPage({ viewport: PHONE });
  await visit(friend, invitation);
  await friend.getByLabel("Your name").fill("王");
  await tabTo(button(friend, "Join the league"));
  await heading(friend, "Membership").waitFor();
  expect(await hasFocus(heading(friend, "This week"))).toBe(true);
  expect(await friend.getByText("Remove a member").count()).toBe(0);

  const client = await clientOf(friend);
  const { daily } = await playToEnd([client], await client.startDaily("yahtzee"));
  const points = Math.round(daily!.score! / 4);
  await playToEnd([client], await client.playLeagueDeal(invitation.split("/").at(-1)));
  const { week } = await client.leagueDeals(invitation.split("/").at(-1));
  const won = week.find(({ player }) => player.name === "王").points;
  await visit(page, invitation);
  expect(await page.getByRole("table").count()).toBe(1);
  // The tests' clock stands on a Wednesday.
  expect(await textOf(page.getByRole("row", { name: /王/ }))).toBe(`1 王 Wed ${won} ${won}`);
  const saved = page.waitForEvent("download");
  await button(page, "Save as CSV").click();
  expect(await readFile(await (await saved).path(), "utf8")).toContain(
    `"王",,,${won},${won},${points}`,
  );
  const play = button(page, /^Play/).or(link(page.getByRole("main"), /^Play/));
  await play.click();
  await page.waitForURL("**/match/*");

  await tabTo(button(friend, "Leave the league"));
  await expectAccessible(friend);
  await tabTo(button(friend.getByRole("alertdialog"), "Leave"));
  await friend.waitForURL("**/friends");
  await visit(page, "/friends");
  await link(page, /toast 1 player$/).click();
  await heading(page, "This week").waitFor();
  expect(await namesIn(page)).toEqual(["Zoë"]);
});

test("the founder removes a member, who is told why they can't come back", async ({
  page,
  openPage,
}) => {
  const { id } = await (await clientOf(page)).createLeague("Family");
  const guest = await openPage();
  const client = await clientOf(guest);
  await client.rename("Cassandra");
  await client.joinLeague(id);

  await visit(page, `/leagues/${id}`);
  await tabTo(page.getByText("Remove a member"));
  await tabTo(button(page, "Remove Cassandra"));
  await expectAccessible(page);
  await tabTo(button(page.getByRole("alertdialog"), "Remove"));
  await page.getByText("Cassandra has been removed.").waitFor();
  expect(await namesIn(page)).not.toContain("Cassandra");
  expect(await hasFocus(heading(page, "Membership"))).toBe(true);

  await visit(guest, `/leagues/${id}`);
  await button(guest, "Join the league").click();
  expect(await textOf(guest.getByRole("alert"))).toContain("The founder has removed you");
});

test("the link of a league that has ended says so", async ({ page, server }) => {
  const founder = await signUp(server.url);
  const { id } = await founder.createLeague("Brief");
  await founder.removeMember(id, founder.id);
  await visit(page, `/leagues/${id}`);
  expect(await textOf(page.locator("h1"))).toBe("No such league");
});

test("a lost answer makes one league, and a refused join leaves no name or player behind", async ({
  page,
  openPage,
}) => {
  allowNetworkFaults(page);
  const founder = await clientOf(page);
  await visit(page, "/friends?start=league");
  await intercept(page, "**/api/leagues", (route) => route.fetch().then(() => route.abort()));
  await page.getByLabel("League name").fill("Class 5B");
  await button(page, "Create").click();
  await page.getByRole("alert").waitFor();
  await page.unrouteAll();
  await button(page, "Create").click();
  await heading(page, "This week").waitFor();
  expect(await founder.myLeagues()).toHaveLength(1);

  const child = await openPage();
  await visit(child, page.url());
  const json = { code: "league-full", detail: "The last place has just gone." };
  await intercept(child, "**/join", (route) => route.fulfill({ status: 409, json }));
  await child.getByLabel("Your name").fill("Tim");
  await child.getByRole("switch", { name: "Keep me off the public boards" }).check();
  await button(child, "Join the league").click();
  await child.getByText(json.detail).waitFor();
  expect(await child.evaluate(() => localStorage.getItem("parlour:session"))).toBeNull();

  await child.unrouteAll();
  await button(child, "Join the league").click();
  await heading(child, "Membership").waitFor();
  await visit(child, "/me");
  const choice = child.getByRole("switch", { name: "Keep me off the public boards" });
  expect(await choice.isChecked()).toBe(true);
  await choice.uncheck();
  await expect.poll(async () => (await (await clientOf(child)).profile()).unlisted).toBe(false);
});

testOnOwnClock(
  "last week's winner shows in the first minute of Monday",
  async ({ page, server }) => {
    server.setTime("2027-01-03T23:50:00Z");
    const [ada, bob] = await Promise.all(["Ada", "Bob"].map(server.player));
    const { id } = await ada.createLeague("Family");
    await bob.joinLeague(id);
    // Any play scores in Yahtzee.
    while ((await ada.leagueDeals(id)).days.at(-1).game !== "yahtzee") server.passTime(7 * DAY);
    await playToEnd([ada], await ada.playLeagueDeal(id));
    const open = await bob.playLeagueDeal(id);
    server.passTime(10.5 * 60_000);

    await visit(page, `/leagues/${id}`);
    const winner = page.getByRole("listitem").filter({ hasText: "week of" });
    expect(await textOf(winner)).toMatch(
      /^Ada \d+ points, week of .+ So far: 1 game still finishing$/,
    );
    await expectAccessible(page);
    await resign(bob, open);
    await visit(page, `/leagues/${id}`);
    expect(await textOf(winner)).toMatch(/^Ada \d+ points, week of [^:]+$/);
  },
);
