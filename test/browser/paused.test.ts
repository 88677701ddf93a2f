// What a player sees while the site is paused, and how little their page then asks of it.
import { pause, resume } from "#test/support/pausing.ts";
import { ME, OPEN, play } from "#test/support/players.ts";
import { handOf, wordField, wordsToPlay } from "./drivers/adagrams.ts";
import { columnOf } from "./drivers/connect-four.ts";
import { expectAccessible } from "./support/axe.ts";
import { allowNetworkFaults, expect, testOnOwnClock } from "./support/fixtures.ts";
import { answered, intercept, trackRequests } from "./support/network.ts";
import { button, clientOf, MAY_MOVE, PHONE, reachPhase, startGame } from "./support/site.ts";

const test = testOnOwnClock.extend({
  async page({ openPage }, use) {
    const page = await openPage({ viewport: PHONE });
    allowNetworkFaults(page);
    await page.clock.install();
    await trackRequests(page);
    await use(page);
  },
});

const RETRY_AFTER_SECONDS = 30;
const ANSWERED = '[data-busy="false"][data-active="false"]';
const UNTRUE = /connection|trouble|not answering|could not be loaded|didn't load|Reconnecting/i;

const noticeOn = (page) => page.getByRole("region", { name: "Pause" });
const textOn = (page) => page.locator("main").innerText();

/** A second at a time, and each after its answers: a jump would time a request out. */
async function passSeconds(page, seconds, eachSecond = async () => {}) {
  for (let second = 0; second < seconds; second++) {
    await eachSecond();
    await answered(page);
    await page.clock.runFor(1000);
  }
}

/** Lets the page's time pass, a look at a time, until this is on it or has gone. */
async function waitUntil(page, locator, isVisible = true) {
  const look = () => passSeconds(page, RETRY_AFTER_SECONDS).then(() => locator.isVisible());
  await expect.poll(look, { interval: 250, timeout: 30_000 }).toBe(isVisible);
}

/** The requests and the sockets of the page's next two minutes. */
async function askedInTwoMinutes(page, eachSecond) {
  const asked = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  page.on("websocket", (socket) => asked.push(socket.url()));
  await passSeconds(page, 120, eachSecond);
  return asked;
}

async function startDuel(page, server, secondsPerStep = 600) {
  const [me, bo] = [await clientOf(page), await server.player("Bo")];
  const { id } = await me.createMatch({
    game: "connect-four",
    seats: [ME, OPEN],
    options: { first: 1 },
    secondsPerStep,
  });
  await bo.join(id);
  await page.goto(`/match/${id}`);
  await page.locator(MAY_MOVE).waitFor();
  return { id, me, bo };
}

test("a match hides its clock, keeps a move, goes quiet, and carries on", async ({
  page,
  server,
}) => {
  const { id, me, bo } = await startDuel(page, server);
  // Another game gives the page a second socket to keep.
  await bo.join((await me.createMatch({ game: "yahtzee", seats: [ME, OPEN] })).id);
  await page.reload();
  await page.locator(MAY_MOVE).waitFor();
  await pause(server);
  await columnOf(page, 4).click();
  await page.getByText("The site is paused. Your move will be sent.").waitFor();
  expect(await page.getByRole("timer").count()).toBe(0);
  expect((await textOn(page)).match(/paused/g)).toHaveLength(1);
  await button(page, "Play offline").waitFor();
  await expectAccessible(page);
  expect((await askedInTwoMinutes(page)).length).toBeLessThanOrEqual(5);

  await resume(server, 60_000);
  await waitUntil(page, page.locator(ANSWERED));
  await play(bo, await bo.match(id), { type: "drop", column: 1 });
  await page.locator(MAY_MOVE).waitFor();
  expect(await page.getByRole("timer").count()).toBe(1);
});

test("a word on the rack outlasts its clock and a reload, and is not played", async ({
  page,
  server,
}) => {
  await startGame(page, { game: "adagrams", seats: [ME], secondsPerStep: 30 });
  await handOf(page).waitFor();
  const [word] = await wordsToPlay(page);
  await wordField(page).fill(word);
  await pause(server);
  const moves = [];
  page.on("request", (request) => request.url().endsWith("/moves") && moves.push(request));
  const paused = page.getByText("The site is paused. Your game will wait.");
  // No tap and no message tells this page of the pause: it asks as its clock runs low.
  const left = async () => Number((await page.getByRole("timer").innerText()).split(":")[1]);
  await page.clock.runFor(((await left()) - 4) * 1000);
  await paused.waitFor();
  await page.clock.runFor(60_000);
  await page.reload();
  await noticeOn(page).waitFor();

  await resume(server, 120_000);
  await button(page, "Try again").click();
  await page.locator(MAY_MOVE).waitFor();
  expect((await wordField(page).inputValue()).toLowerCase()).toBe(word.toLowerCase());
  expect(moves).toEqual([]);
});

test("after a pause, the clock waits for whoever has yet to come back", async ({
  page,
  server,
}) => {
  const { id, bo } = await startDuel(page, server);
  await columnOf(page, 4).click();
  await page.locator(ANSWERED).waitFor();
  await pause(server);
  await waitUntil(page, page.getByText("The site is paused."));
  await resume(server, 3_600_000);
  await passSeconds(page, RETRY_AFTER_SECONDS);
  await page.getByRole("timer").getByText("Waits for Bo").waitFor();
  await bo.match(id);
  await page
    .getByRole("timer")
    .getByText(/\d:\d\d/)
    .waitFor();
});

test("every page says so once, keeps its player, and loads afterwards", async ({
  page,
  server,
}) => {
  const me = await clientOf(page);
  const party = await me.createParty();
  const paths = [
    ...["/", "/daily", "/leaderboards/yahtzee/week", "/friends", "/me", "/play/yahtzee"],
    `/leagues/${(await me.createLeague("Family")).id}`,
    `/challenges/${(await me.createChallenge({ game: "yahtzee" })).id}`,
    `/match/${(await me.createMatch({ game: "yahtzee", seats: [ME, OPEN] })).id}`,
    `/parties/${party.id}`,
    `/screen/${party.id}`,
  ];
  for (const path of paths) {
    await pause(server);
    await page.goto(path);
    await noticeOn(page).waitFor();
    const text = await textOn(page);
    expect(text, path).not.toMatch(UNTRUE);
    expect(text.match(/is paused/g), path).toHaveLength(1);
    await resume(server);
    await waitUntil(page, noticeOn(page), false);
    await page.getByText("Not just now").first().waitFor({ state: "detached" });
  }
  expect((await (await clientOf(page)).me()).id).toBe((await me.me()).id);
});

test("a game on the device is one tap away, even for a first visit", async ({ page, server }) => {
  await pause(server);
  const starts = {
    "/": () => button(page, "Play Yahtzee").click(),
    "/daily": () => button(page, "Play Mastermind offline").click(),
    "/play/adagrams": async () => {
      await page.getByLabel(/name/i).first().fill("Ada");
      await button(page, "Start the game").click();
    },
  };
  for (const [path, start] of Object.entries(starts)) {
    await page.goto(path);
    await noticeOn(page).waitFor();
    await expectAccessible(page);
    await start();
    await page.getByText("Offline game, unranked").waitFor();
    expect(await textOn(page)).not.toContain("paused");
  }
  const tap = () => page.locator("[data-status]").dispatchEvent("click");
  expect((await askedInTwoMinutes(page, tap)).length).toBeLessThanOrEqual(5);
});

test("a search for an opponent rests, and the big screen waits", async ({ page, server }) => {
  const party = await (await clientOf(page)).createParty();
  await page.goto(`/screen/${party.id}`);
  await page.locator("[data-screen]").waitFor();
  await pause(server);
  await waitUntil(page, page.getByText("The party will carry on by itself."));
  await resume(server);
  await waitUntil(page, page.getByText("The party will carry on by itself."), false);

  const { id } = await (await clientOf(page)).quickMatch("connect-four");
  await page.goto(`/match/${id}`);
  await reachPhase(page, "waiting");
  await pause(server);
  await waitUntil(page, page.getByText("Nobody can join during the pause."));
  expect(await textOn(page)).not.toMatch(UNTRUE);
  await button(page, "Play a bot meanwhile").click();
  await page.locator(MAY_MOVE).waitFor();
  expect(await textOn(page)).not.toMatch(UNTRUE);
});

test("a page is as quiet through each step of a pause on AWS", async ({ page, server }) => {
  let sockets = 0;
  await page.routeWebSocket("**/ws", (socket) => (sockets++, socket.close()));
  await startDuel(page, server);
  let answer = (route) => route.fulfill({ status: 429, json: { message: "Too Many Requests" } });
  await intercept(page, "**/api/**", (route) => answer(route));
  await page.getByRole("timer").waitFor({ state: "detached" });
  await askedInTwoMinutes(page);
  const socketsAtFirst = sockets;
  expect((await askedInTwoMinutes(page)).length).toBeLessThanOrEqual(5);

  await pause(server);
  answer = (route) => route.continue();
  await waitUntil(page, page.getByText("The site is paused."));
  answer = (route) => route.abort("namenotresolved");
  expect((await askedInTwoMinutes(page)).length).toBeLessThanOrEqual(5);
  expect(await textOn(page)).toContain("The site is paused.");
  expect(sockets).toBe(socketsAtFirst);

  await resume(server);
  answer = (route) => route.continue();
  await waitUntil(page, page.getByRole("timer"));
  await expect.poll(() => sockets).toBeGreaterThan(socketsAtFirst);
});
