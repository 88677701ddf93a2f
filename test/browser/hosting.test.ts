// A party's host and guests when things go wrong, and the names that they gave.
import { readFile } from "node:fs/promises";
import { ME, OPEN, playToEnd, startSolo } from "#test/support/players.ts";
import { playOn } from "./drivers/index.ts";
import { expectAccessible } from "./support/axe.ts";
import { allowNetworkFaults, expect, testOnOwnClock as test } from "./support/fixtures.ts";
import { button, clientOf, PHONE, reachPhase, resultOf } from "./support/site.ts";
import { spyOnWakeLock } from "./support/wake-lock.ts";

const TELEVISION = { width: 1920, height: 1080 };

test("a guest takes over from a silent host, removes someone by choice, and lets them back in", async ({
  page,
  server,
}) => {
  const [host, zed, bo] = await Promise.all(["Host", "Zed", "Bo"].map(server.player));
  const { id } = await host.createParty();
  for (const guest of [zed, bo, await clientOf(page)]) await guest.enterParty(id);
  await host.startPartyGame(id, { game: "yahtzee", together: true });
  server.passTime(120_000);
  await page.goto(`/parties/${id}`);
  await page.getByRole("link", { name: "Take over", exact: true }).click();
  await button(page, "Take over as host").click();

  const question = page.getByRole("alertdialog");
  await button(page, "Remove someone").click();
  expect(await question.getByRole("option").allInnerTexts()).toEqual([
    "Choose…",
    "Bo",
    "Host",
    "Zed",
  ]);
  await button(question, "Remove").click();
  await question.getByText("Nobody was chosen.").waitFor();
  await question.getByLabel("Who").selectOption({ label: "Zed" });
  await page.keyboard.press("Shift");
  await button(question, "Remove").click();

  await button(page, "Let someone back in").click();
  await question.getByLabel("Who").selectOption({ label: "Zed" });
  await button(question, "Let them in").click();
  await page.getByRole("row", { name: /Zed Has left/ }).waitFor();
  expect((await zed.enterParty(id)).me).toBe("member");
});

test("the big screen tells a playing host, shows all of Start, and stays awake", async ({
  openPage,
  server,
}) => {
  const page = await openPage({ viewport: TELEVISION });
  const locks = await spyOnWakeLock(page);
  const { id } = await (await clientOf(page)).createParty();
  for (const name of ["Bo", "Cy"]) await (await server.player(name)).enterParty(id);
  await page.goto(`/screen/${id}`);
  await page.getByText("each game will deal you in").waitFor();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  expect(await locks()).toBe(2);

  await button(page, "Choose a game").click();
  const start = button(page, "Start Adagrams");
  await page.getByRole("dialog").getByText("End the evening").waitFor();
  await page.getByText("Options").click();
  const [box, frame] = [await start.boundingBox(), await page.getByRole("dialog").boundingBox()];
  expect(box.y + box.height).toBeLessThan(frame.y + frame.height);
  await start.click();
  await page.getByRole("link", { name: "Play your game" }).waitFor();
  await expectAccessible(page);
  await button(page, "Give it up, and stop playing").click();
  await page.getByText("1 of 3 finished").waitFor();
});

test("the big screen follows a rename, a latecomer and a phone that has no socket", async ({
  openPage,
  server,
}) => {
  const [host, bo, cy] = await Promise.all(["Host", "Bo", "Cy"].map(server.player));
  const { id } = await host.createParty({ playing: false });
  await bo.enterParty(id);
  const tv = await openPage({ viewport: TELEVISION });
  await tv.goto(`/screen/${id}`);
  const phone = await openPage({ viewport: PHONE });
  await phone.routeWebSocket("**/ws", (socket) => socket.close());
  await phone.goto(`/parties/${id}`);
  await phone.getByLabel("Your name").fill("Ada");
  await button(phone, "Join the party").click();
  await tv.getByText("Ada", { exact: true }).waitFor();

  await host.startPartyGame(id, { game: "mastermind" });
  await reachPhase(phone, "playing");
  await bo.rename("Bobbie");
  await tv.getByText("Bobbie").waitFor();
  await cy.enterParty(id);
  await cy.joinPartyGame(id);
  await tv.reload();
  await tv.getByText("0 of 3 finished").waitFor();
  await phone.reload();
  await playOn(phone, "mastermind");
  await tv.getByText("1 of 3 finished").waitFor();

  for (const guest of [bo, cy])
    await playToEnd([guest], await guest.match((await guest.party(id)).matchId));
  await tv.getByText("Scores after game 1").waitFor();
  await resultOf(phone).getByRole("link", { name: "Back to the party" }).click();
  await phone.getByText("The host is choosing the next game.").waitFor();
  expect(await phone.getByRole("row", { name: /Bobbie/ }).count()).toBe(2);
});

test("a party's phone is offered no other game offline, and its name stays off the boards until asked", async ({
  openPage,
  server,
}) => {
  const page = await openPage({ viewport: PHONE });
  allowNetworkFaults(page);
  const host = await server.player("Host");
  const { id } = await host.createParty();
  await page.goto(`/parties/${id}`);
  await page.getByLabel("Your name").fill("Mia Jones");
  await button(page, "Join the party").click();
  await page.getByText("You’re in.").waitFor();
  await host.startPartyGame(id, { game: "yahtzee" });
  await reachPhase(page, "playing");
  await page.context().setOffline(true);
  await page.getByText("Reconnecting…").waitFor();
  expect(await button(page, "Play offline").count()).toBe(0);
  await page.context().setOffline(false);
  await host.closePartyGame(id);
  await resultOf(page).getByText("The game was closed as it stood.").waitFor();

  await page.goto("/");
  await button(page, "Play Adagrams").click();
  await playOn(page, "adagrams");
  const names = async () =>
    (await host.leaderboard("adagrams", "all-time")).entries.map(({ player }) => player.name);
  await resultOf(page).getByLabel("Your name", { exact: true }).fill("Mia");
  expect(await names()).toEqual([]);
  await button(page, "Put me on").click();
  await expect.poll(names).toEqual(["Mia"]);
});

test("a class with made-up names is asked for none, and sees none that was typed", async ({
  page,
  openPage,
  server,
}) => {
  const teacher = await clientOf(page);
  await teacher.rename("Typed teacher");
  const { id, code } = await teacher.createParty({ playing: false });
  await (await server.player("Typed early")).enterParty(id);
  const [byLink, byCode] = [
    await openPage({ viewport: PHONE }),
    await openPage({ viewport: PHONE }),
  ];
  const nameField = (phone) => phone.getByLabel("Your name");
  await byLink.goto(`/parties/${id}`);
  await nameField(byLink).fill("Typed meanwhile");

  await page.goto(`/parties/${id}`);
  await button(page, "Made-up names only").click();
  await button(page.getByRole("alertdialog"), "Make up names").click();
  await nameField(byLink).waitFor({ state: "detached" });
  await button(byLink, "Join the party").click();
  await (await clientOf(byCode)).rename("Typed before");
  await byCode.goto("/join", { waitUntil: "networkidle" });
  expect(await nameField(byCode).count()).toBe(0);
  await byCode.getByLabel("Party code").fill(code);
  await byCode.keyboard.press("Enter");

  for (const phone of [byLink, byCode]) {
    await phone.getByText("You’re in.").waitFor();
    const own = await phone.getByText("In this party you are").locator("b").innerText();
    await phone.getByRole("row", { name: `${own} You` }).waitFor();
  }
  await expectAccessible(byCode);
  expect((await (await clientOf(byLink)).me()).name).not.toContain("Typed");
  expect((await (await clientOf(byCode)).me()).name).toBe("Typed before");

  await page.goto(`/screen/${id}`);
  await teacher.startPartyGame(id, { game: "yahtzee", together: true });
  await page.locator("[data-board]").waitFor();
  await reachPhase(byCode, "playing");
  const expectNoTypedName = async () => {
    for (const each of [page, byLink, byCode])
      expect(await each.locator("body").innerText()).not.toContain("Typed");
  };
  await expectNoTypedName();
  await teacher.closePartyGame(id);
  await resultOf(byCode).waitFor();
  expect(await byCode.getByRole("textbox").count()).toBe(0);
  await byLink.goto(`/parties/${id}`);
  const saved = byLink.waitForEvent("download");
  await button(byLink, "Save as CSV").click();
  expect(await readFile(await (await saved).path(), "utf8")).not.toContain("Typed");
  await expectNoTypedName();
});

test("a code is looked up once, and an ordinary party then asks for a name", async ({
  page,
  server,
}) => {
  allowNetworkFaults(page);
  const { id, code } = await (await server.player()).createParty();
  const tried: string[] = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/parties/join")) tried.push(request.postDataJSON().code);
  });
  await page.goto("/join", { waitUntil: "networkidle" });
  await page.getByLabel("Party code").fill("AAAAAA");
  await page.getByRole("alert").waitFor();
  await page.keyboard.press("Enter");
  await page.getByLabel("Party code").fill(code);
  await page.getByLabel("Your name").fill("Mia");
  expect(await page.getByRole("alert").count()).toBe(0);
  await page.keyboard.press("Enter");
  await page.waitForURL(`**/parties/${id}`);
  await page.getByRole("row", { name: "Mia You" }).waitFor();
  expect(tried).toEqual(["AAAAAA", code]);
});

test("a league's form shows the player's own setting, and a refused join changes nothing", async ({
  page,
  server,
}) => {
  const founder = await server.player();
  const { id } = await founder.createLeague("Family");
  const me = await clientOf(page);
  const keepOff = page.getByRole("switch", { name: "Keep me off the public boards" });
  await me.setUnlisted(true);
  await page.goto(`/leagues/${id}`);
  expect(await keepOff.isChecked()).toBe(true);

  await me.setUnlisted(false);
  await page.reload();
  await keepOff.check();
  await page.getByLabel("Your name").fill("Perfect bot");
  await button(page, "Join the league").click();
  await page.getByText("would pass for a bot").waitFor();
  expect((await me.profile()).unlisted).toBe(false);

  const spy = await server.player();
  await spy.joinLeague(id);
  await spy.playLeagueDeal(id);
  await spy.deleteMe();
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Join the league").click();
  await page.getByText(/1 player opened the deal of .*, and then left the league/).waitFor();
  await expect.poll(async () => (await me.profile()).unlisted).toBe(true);
});

test("a guest whose host never comes leaves with no loss, and an unsolved code is no count", async ({
  page,
  server,
}) => {
  const me = await clientOf(page);
  const { id } = await (
    await server.player()
  ).createMatch({ game: "yahtzee", seats: [ME, OPEN], secondsPerStep: 30 });
  await me.join(id);
  await page.goto(`/match/${id}`);
  await button(page, "Leave").click();
  await button(page.getByRole("alertdialog"), "Call it off").click();
  await page.getByRole("link", { name: "Set up a new game" }).waitFor();

  // One guess in 262,144 is right.
  await playToEnd(
    [me],
    await startSolo(me, "mastermind", { options: { maxGuesses: 1, length: 6, colours: 8 } }),
  );
  await page.goto("/me");
  await page.getByRole("listitem").filter({ hasText: "Mastermind Unsolved" }).waitFor();
  await page.getByRole("listitem").filter({ hasText: "Yahtzee Cancelled" }).waitFor();
});
