// A page that is looked at is up to date, or says why not.
import { DAY } from "#functions/base/time.ts";
import { ME, OPEN, playToEnd, resign } from "#test/support/players.ts";
import { allowNetworkFaults, expect, testOnOwnClock as test } from "./support/fixtures.ts";
import { intercept } from "./support/network.ts";
import { button, clientOf, matchIdOf, reachPhase, resultOf } from "./support/site.ts";

const giveUp = async (player, id) => resign(player, await player.match(id));

async function gameWithBob(page, server) {
  const [me, bob] = [await clientOf(page), await server.player("Bob")];
  const { id } = await me.createMatch({ game: "yahtzee", seats: [ME, OPEN] });
  await bob.join(id);
  return { me, bob, id };
}

test("a board that is left open turns over at midnight, and says when it can't be refreshed", async ({
  page,
  server,
}) => {
  allowNetworkFaults(page);
  const bob = await server.player("Bob");
  await playToEnd([bob], await bob.startDaily("mastermind"));
  await page.clock.install();
  await page.goto("/leaderboards/mastermind/today");
  await page.getByRole("row", { name: /Bob/ }).waitFor();

  await intercept(page, "**/api/leaderboards/**", (route) => route.abort());
  await page.clock.fastForward(61_000);
  await page.getByText("this page may be out of date").waitFor();
  await page.unrouteAll();

  server.passTime(DAY / 2);
  await page.clock.fastForward(DAY / 2);
  await page.getByText("Nobody is here yet").waitFor();
  expect(await page.getByText("out of date").count()).toBe(0);
});

test("a challenge's sender sees the friend finish", async ({ page, server }) => {
  const { id } = await (await clientOf(page)).createChallenge({ game: "mastermind" });
  await page.clock.install();
  await page.goto(`/challenges/${id}`);
  await page.getByText("Nobody has finished yet.").waitFor();
  const bob = await server.player("Bob");
  await resign(bob, await bob.attempt(id));
  await page.clock.fastForward(11_000);
  await page.getByRole("row", { name: /Bob.*Unsolved/ }).waitFor();
});

test("a second offer of a rematch shows, wherever the first one left the player", async ({
  page,
  server,
}) => {
  const { bob, id } = await gameWithBob(page, server);
  await page.goto(`/match/${id}`);
  await reachPhase(page, "playing");
  await giveUp(bob, id);
  await bob.cancel((await bob.rematch(id)).id);
  await resultOf(page).getByText("was withdrawn").waitFor();
  await bob.rematch(id);
  await button(resultOf(page), "Decline").click();

  await button(resultOf(page), "Rematch").click();
  await reachPhase(page, "waiting");
  await bob.leave(matchIdOf(page));
  await page.getByText("Bob declined").first().waitFor();
  await page.reload();
  await page.waitForLoadState("networkidle");
  await bob.rematch(id);
  await page
    .getByRole("region", { name: "News" })
    .getByText("A rematch of Yahtzee is offered")
    .waitFor();
});

test("a game that ends while its player is elsewhere, or away, says who won", async ({
  page,
  server,
}) => {
  const { me, bob, id } = await gameWithBob(page, server);
  const other = await bob.join((await me.createMatch({ game: "adagrams", seats: [ME, OPEN] })).id);
  await page.goto("/leaderboards");
  await page.waitForFunction(() => document.title.startsWith("("));
  await giveUp(bob, id);
  await page
    .getByRole("region", { name: "News" })
    .getByText("Yahtzee has ended: You won.")
    .waitFor();

  await page.goto("/robots.txt");
  await giveUp(me, other.id);
  await page.goto("/");
  const ended = page
    .getByRole("region", { name: "Continue" })
    .getByRole("link", { name: /^Ended: Adagrams Bob won/ });
  await ended.click();
  await reachPhase(page, "over");
  await page.goBack();
  await page.getByText("No game is waiting for you.").waitFor();
});

test("news of an ending that was dismissed does not come back", async ({ page, server }) => {
  const { bob, id } = await gameWithBob(page, server);
  await page.goto("/leaderboards");
  await page.waitForFunction(() => document.title.startsWith("("));
  await giveUp(bob, id);
  await page.getByRole("button", { name: "Dismiss" }).click();
  await page.goto("/");
  await page.getByText("No game is waiting for you.").waitFor();
});

test("a rematch of a game that ended elsewhere shows as soon as it is offered", async ({
  page,
  server,
}) => {
  const { bob, id } = await gameWithBob(page, server);
  const links = page.getByRole("region", { name: "Continue" }).getByRole("link");
  await page.goto("/");
  await page.waitForFunction(() => document.title.startsWith("("));
  await giveUp(bob, id);
  await links.getByText("Ended:").waitFor();
  await bob.rematch(id);
  await expect.poll(() => links.getByText("Rematch:").count()).toBe(1);
});

test("a cookie that could not be asked is asked again, and nobody is told that they have nothing", async ({
  page,
}) => {
  allowNetworkFaults(page);
  const { name } = await (await clientOf(page)).me();
  const kept = page.waitForResponse("**/api/session");
  await page.goto("/me");
  await kept;
  await page.evaluate(() => localStorage.clear());
  await intercept(page, "**/api/session/restore", (route) => route.abort());
  await page.reload();
  await page.getByText("No connection").waitFor();
  expect(await page.getByText("Nothing here yet").count()).toBe(0);
  await page.goto("/friends");
  await page.getByText("this page may be out of date").waitFor();
  await page.goto("/me");
  await page.getByText("No connection").waitFor();
  await page.unrouteAll();
  await page.getByText("Download my data").waitFor();
  expect(await page.getByLabel("Your name").inputValue()).toBe(name);
});

test("nothing says that a player is signed out once they have signed in", async ({
  page,
  server,
}) => {
  const me = await clientOf(page);
  const elsewhere = await server.player();
  await me.deleteMe();
  await page.reload();
  await page.getByText("You were signed out.").waitFor();
  await button(page, "Play Yahtzee").click();
  await page.getByLabel("Recovery code", { exact: true }).fill(await elsewhere.newRecoveryCode());
  await button(page, "Use code").click();
  await expect.poll(() => page.getByText("signed out").count()).toBe(0);
});

test("a browser that says it is offline plays a ranked game, if the server answers", async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "onLine", { value: false }));
  await page.goto("/");
  await button(page, "Play Yahtzee").click();
  await reachPhase(page, "playing");
  expect((await (await clientOf(page)).match(matchIdOf(page))).ranked).toBe(true);
});
