// Starting things from Friends, and finding them there again.
import type { Page } from "playwright-core";
import { playToEnd, signUp, startSolo } from "#test/support/players.ts";
import { link, textOf, visit } from "./pages/looking.ts";
import { expectAccessible } from "./support/axe.ts";
import { allowNetworkFaults, expect, test } from "./support/fixtures.ts";
import { button, clientOf, matchIdOf, PHONE, reachPhase } from "./support/site.ts";

const nameField = (page: Page) => page.getByLabel("Your name");
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });

async function open(page: Page, title: string): Promise<void> {
  await visit(page, "/friends");
  await button(page, new RegExp(`^${title}`)).click();
}

test("a party's code is one tap from Home, in view on a phone", async ({ openPage }) => {
  const page = await openPage({ viewport: PHONE });
  for (const greeting of ["Pull up a chair.", "Welcome back."]) {
    await visit(page, "/");
    await heading(page, greeting).waitFor();
    const { y, height } = await link(page, "Join a party").boundingBox();
    expect(y + height).toBeLessThan(PHONE.height);
    await link(page, "Join a party").click();
    await page.getByLabel("Party code").waitFor();
    await clientOf(page);
  }
});

test("one form is open at a time, and a reload keeps it as it was filled in", async ({
  openPage,
}) => {
  const page = await openPage({ viewport: { width: 320, height: 568 } });
  await visit(page, "/friends");
  expect(await page.locator("main form").count()).toBe(0);
  for (const title of ["Start a league", "Host a party", "Invite a friend", "Start a challenge"]) {
    await button(page, new RegExp(`^${title}`)).click();
    await page.getByRole("button", { name: title, expanded: true }).waitFor();
    expect(await page.locator("main form").count()).toBe(1);
    await expectAccessible(page);
  }
  await page.getByRole("radio", { name: "Mastermind" }).check();
  await nameField(page).fill("Ada");
  await page.reload();
  await expect.poll(() => nameField(page).inputValue()).toBe("Ada");
  expect(await page.getByRole("radio", { name: "Mastermind" }).isChecked()).toBe(true);
});

test("a challenge comes from the name that its sender gave, which is then filled in", async ({
  page,
  openPage,
}) => {
  await open(page, "Start a challenge");
  await page.getByRole("radio", { name: "Yahtzee" }).check();
  await nameField(page).fill("Ada");
  await button(page, "Deal a challenge").click();
  await heading(page, "Your deal is ready").waitFor();
  const friend = await openPage();
  await friend.goto(page.url());
  await heading(friend, "Ada challenges you").waitFor();
  await heading(friend, "Yahtzee challenge").waitFor();

  await open(page, "Host a party");
  expect(await nameField(page).inputValue()).toBe("Ada");
});

const FORMS = [
  ["Invite a friend", "Create the invitation", "**/match/*"],
  ["Start a challenge", "Deal a challenge", "**/challenges/*"],
  ["Host a party", "Open the party", "**/parties/*"],
];

test.for(FORMS)(
  "%s: a refused name creates nothing, and no name keeps the made-up one",
  async ([title, submit, address], { page }) => {
    allowNetworkFaults(page);
    const me = await clientOf(page);
    const { name } = await me.me();
    const made = async () =>
      (await Promise.all([me.openMatches(), me.myChallenges(), me.myParties()])).flat();

    await open(page, title);
    expect(await nameField(page).inputValue()).toBe("");
    await page.getByText(`Leave it empty to stay ${name}.`).waitFor();
    await nameField(page).fill("B\u202eo");
    await button(page, submit).click();
    expect(await textOf(page.getByRole("alert"))).toContain("A name can't have invisible");
    expect(await made()).toEqual([]);

    await nameField(page).fill("");
    await button(page, submit).dblclick();
    await page.waitForURL(address);
    expect(await made()).toHaveLength(1);
    expect((await me.me()).name).toBe(name);
  },
);

test("whoever invites a friend to Mastermind breaks the code", async ({ page }) => {
  await open(page, "Invite a friend");
  await page.getByRole("radio", { name: "Mastermind" }).check();
  await nameField(page).fill("Ada");
  await button(page, "Create the invitation").click();
  await reachPhase(page, "waiting");
  expect(await (await clientOf(page)).match(matchIdOf(page))).toMatchObject({
    game: "mastermind",
    seats: [{ kind: "open" }, { name: "Ada" }],
  });
});

test("a new host starts off the public boards", async ({ page }) => {
  await open(page, "Host a party");
  await nameField(page).fill("Ms Reed");
  await button(page, "Open the party").click();
  await heading(page, "Ms Reed’s party").waitFor();
  expect((await (await clientOf(page)).profile()).unlisted).toBe(true);
});

test("a host who only watches is named too, and may leave the boards first", async ({ page }) => {
  const me = await clientOf(page);
  await playToEnd([me], await startSolo(me, "yahtzee"));
  await open(page, "Host a party");
  await page.getByRole("switch", { name: "I’m playing too" }).uncheck();
  await nameField(page).fill("Ms Reed");
  await page.getByRole("switch", { name: "Keep me off the public boards" }).check();
  await button(page, "Open the party").click();
  await heading(page, "Ms Reed’s party").waitFor();
  expect((await me.profile()).unlisted).toBe(true);
  expect(await me.myParties()).toMatchObject([{ members: 0 }]);
});

test("it lists what the player is in, with the older ones folded away", async ({
  page,
  server,
}) => {
  const me = await clientOf(page);
  await me.createLeague("Family");
  await me.createParty();
  const sent = await (await signUp(server.url, "Bo")).createChallenge({ game: "mastermind" });
  await me.attempt(sent.id);
  for (let more = 0; more < 3; more++) await me.createChallenge({ game: "yahtzee" });

  await visit(page, "/friends");
  const linksIn = (name: string) => page.getByRole("region", { name }).getByRole("link");
  expect(await textOf(linksIn("Your leagues"))).toBe("Family 1 player");
  expect(await textOf(linksIn("Your parties"))).toContain("still going");
  expect(await linksIn("Your challenges").count()).toBe(3);
  await page.getByText("1 more").click();
  await expectAccessible(page);
  await link(page, /^Mastermind from Bo/).click();
  await heading(page, "Your attempt is waiting").waitFor();
  await page.goBack();
  await link(page, /^Mastermind from Bo/).waitFor();
});
