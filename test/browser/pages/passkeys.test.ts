import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { qrPath } from "#web/ui/qr.ts";
import { ME, playToEnd, signUp, startSolo } from "#test/support/players.ts";
import { startService } from "#test/support/service.ts";
import { expectAccessible } from "../support/axe.ts";
import { allowNetworkFaults, expect, testOnOwnClock as test } from "../support/fixtures.ts";
import { intercept } from "../support/network.ts";
import { button, clientOf, PHONE } from "../support/site.ts";
import { hasFocus } from "./looking.ts";

const SIGN_IN = "Sign in with a passkey";

const offerOn = (page: Page) => page.getByRole("region", { name: "Keep your player" });
const passkeysOn = (page: Page) => page.getByRole("list", { name: "Your passkeys" });
const nameOn = (page: Page) => () => page.getByLabel("Your name").inputValue();
const storedOn = (page: Page) => page.evaluate(() => localStorage.getItem("parlour:session"));

/** A phone at `localhost`, with Chromium's virtual authenticator and these passkeys synced to it. */
async function phoneWith({ openPage, server }, passkeys = [], host = "localhost") {
  const page = await openPage({ baseURL: server.url.replace("127.0.0.1", host), viewport: PHONE });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("WebAuthn.enable");
  const { authenticatorId } = await cdp.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  const send = (method, more = {}) => cdp.send(`WebAuthn.${method}`, { authenticatorId, ...more });
  for (const credential of passkeys) await send("addCredential", { credential });
  return { page, send, passkeys: async () => (await send("getCredentials")).credentials };
}

async function withStreak(page: Page) {
  const player = await clientOf(page);
  await playToEnd([player], await player.startDaily("yahtzee"));
  return player;
}

async function withPasskey(fixtures, name = "Ada") {
  const phone = await phoneWith(fixtures);
  const player = await clientOf(phone.page);
  await player.rename(name);
  await phone.page.goto("/me");
  await button(phone.page, "Add a passkey").click();
  await passkeysOn(phone.page).getByText("Not used yet").waitFor();
  return { ...phone, player, synced: await phone.passkeys() };
}

test("one tap keeps a streak, and one more brings it to a new phone", async ({
  openPage,
  server,
}) => {
  const { page, passkeys } = await phoneWith({ openPage, server });
  const player = await withStreak(page);
  await player.rename("Zoë");
  const scripts: Promise<string>[] = [];
  page.on("response", (it) => it.url().endsWith(".js") && scripts.push(it.text()));
  const fetched = async () => (await Promise.all(scripts)).join();

  await page.goto("/daily");
  await button(offerOn(page), "Keep my streak").waitFor();
  await expectAccessible(page);
  expect(await fetched()).not.toMatch(/credentials\.create|Your recovery code/);
  await button(page, "Keep my streak").click();
  await offerOn(page).getByText("Kept.").waitFor();
  expect(await fetched()).toContain("credentials.create");
  expect(await hasFocus(offerOn(page))).toBe(true);
  expect(await passkeys()).toMatchObject([{ isResidentCredential: true, rpId: "localhost" }]);

  const next = (await phoneWith({ openPage, server }, await passkeys())).page;
  await next.goto("/me");
  await expectAccessible(next);
  await button(next, SIGN_IN).click();
  await passkeysOn(next).getByText("Last used").waitFor();
  expect(await nameOn(next)()).toBe("Zoë");
  expect((await (await clientOf(next)).profile()).streak.current).toBe(1);
  await expectAccessible(next);
});

test("a prompt that is turned down is no error, and a code is offered beside it", async ({
  openPage,
  server,
}) => {
  const { page, send } = await phoneWith({ openPage, server });
  const player = await withStreak(page);
  await send("setUserVerified", { isUserVerified: false });
  await page.goto("/daily");
  await button(page, "Keep my streak").click();
  await button(page, "Make a recovery code").waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
  expect((await player.profile()).passkeys).toEqual([]);
  await button(offerOn(page), "Not now").click();
  await offerOn(page).waitFor({ state: "detached" });
  expect(await hasFocus(page.locator("h1"))).toBe(true);
});

test("a device with no passkey is pointed to the recovery code", async ({ openPage, server }) => {
  const { page } = await phoneWith({ openPage, server });
  await page.goto("/me");
  await button(page, SIGN_IN).click();
  await page.getByText("If this device has none, enter a recovery code.").waitFor();
});

test.for(["127.0.0.1", "other.localhost"])(
  "at %s, which is not the site's own name, only the code is offered",
  async (host, { openPage, server }) => {
    const { page } = await phoneWith({ openPage, server }, [], host);
    const player = await signUp(server.url);
    await playToEnd([player], await player.startDaily("yahtzee"));
    await page.goto("/me");
    await page.getByLabel("Recovery code").fill("typed");
    await page.locator("html:not([data-starting])").waitFor();
    await button(page, SIGN_IN).waitFor({ state: "detached" });

    const { id, name, token } = player;
    const credentials = JSON.stringify({ player: { id, name }, token });
    await page.evaluate((it) => localStorage.setItem("parlour:session", it), credentials);
    await page.goto("/daily");
    await button(offerOn(page), "Make a recovery code").waitFor();
    expect(await button(page, "Keep my streak").count()).toBe(0);
    await button(page, "Make a recovery code").click();
    const shown = page.getByRole("alertdialog", { name: "Your recovery code" });
    expect((await player.recover(await shown.locator("code").innerText())).player.id).toBe(id);
    await button(shown, "Done").click();
    await offerOn(page).waitFor({ state: "detached" });
  },
);

test("a device adds one passkey, which once removed signs nobody in", async ({
  openPage,
  server,
}) => {
  const { page, player, synced } = await withPasskey({ openPage, server });
  await button(page, "Add a passkey").click();
  await page.getByText("This device has your passkey already.").waitFor();
  expect((await player.profile()).passkeys).toHaveLength(1);

  await button(page, "Remove passkey 1").click();
  await page.getByText("no other passkey, and no recovery code").waitFor();
  await button(page.getByRole("alertdialog"), "Remove").click();
  await page.getByText("Only this browser knows you.").waitFor();
  await expect.poll(() => hasFocus(button(page, "Add a passkey"))).toBe(true);

  const other = (await phoneWith({ openPage, server }, synced)).page;
  await other.goto("/me");
  await button(other, SIGN_IN).click();
  await other.getByRole("alert").getByText("does not know that passkey").waitFor();
  expect(await storedOn(other)).toBeNull();
});

test("signing out other devices takes the passkeys off the page", async ({ openPage, server }) => {
  const { page } = await withPasskey({ openPage, server });
  await button(page, "Make a recovery code").click();
  await page.getByRole("switch", { name: "Sign out my other devices" }).check();
  await button(page, "Make it").click();
  await button(page, "Done").click();
  await passkeysOn(page).waitFor({ state: "hidden" });
});

test("a passkey asks before it replaces the player who is here", async ({ openPage, server }) => {
  const { synced } = await withPasskey({ openPage, server });
  const { page } = await phoneWith({ openPage, server }, synced);
  await (await clientOf(page)).rename("Bob");
  await page.goto("/me");
  await page.getByText("Enter a code, or use a passkey").click();
  await button(page, SIGN_IN).click();
  await button(page, "Stay as Bob").click();
  expect(await nameOn(page)()).toBe("Bob");
  await button(page, SIGN_IN).click();
  await button(page, "Switch without a code").click();
  await expect.poll(nameOn(page)).toBe("Ada");
});

test("a sign-in outlives a lost reply, and its answer is then no use to anyone", async ({
  openPage,
  server,
}) => {
  const { player, synced } = await withPasskey({ openPage, server });
  const match = await player.createMatch({ game: "yahtzee", seats: [ME] });
  const { page } = await phoneWith({ openPage, server }, synced);
  allowNetworkFaults(page);
  await page.goto(`/match/${match.id}`);
  const sent = [];
  await intercept(page, "**/passkeys/sign-in", async (route) => {
    const response = await route.fetch();
    const isFirst = sent.push(route.request().postDataJSON()) === 1;
    await (isFirst ? route.abort() : route.fulfill({ response }));
  });
  await button(page, "This is my seat").click();
  await button(page, SIGN_IN).click();
  await page.locator('[data-active="true"]').waitFor();
  expect(sent).toHaveLength(2);
  await expect(player.signIn({ ...sent[0], requestId: "somebody-else" })).rejects.toMatchObject({
    code: "bad-passkey",
  });
});

test("an answer that the browser gave at another origin is refused", async ({
  openPage,
  server,
}) => {
  const { player, synced } = await withPasskey({ openPage, server });
  const { page } = await phoneWith({ openPage, server }, synced);
  // Another port of the same name may use the passkey, so only the origin tells the two apart.
  const elsewhere = await startService(undefined, { site: process.env.PARLOUR_SITE });
  onTestFinished(() => elsewhere.close());
  await page.goto(`${elsewhere.url.replace("127.0.0.1", "localhost")}/me`);
  await intercept(page, "**/api/passkeys/{options,sign-in}", async (route) => {
    const url = server.url + new URL(route.request().url()).pathname;
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await button(page, SIGN_IN).click();
  await page.getByRole("alert").getByText("own HTTPS address").waitFor();
  expect((await player.profile()).passkeys).toMatchObject([{ lastUsedAt: null }]);
});

test("a scanned code leaves the address at once, and goes nowhere until it is confirmed", async ({
  page,
  openPage,
  server,
}) => {
  await (await clientOf(page)).rename("Ada");
  await page.goto("/me");
  await button(page, "Make a recovery code").click();
  const code = await page.locator("dialog code").innerText();
  const link = `${server.url}/me#code=${code}`;
  await expect
    .poll(() => page.getByRole("img", { name: "QR code" }).locator("path").getAttribute("d"))
    .toBe(qrPath(link).path);

  const phone = await openPage({ viewport: PHONE });
  const leaks: string[] = [];
  phone.on("console", (message) => message.text().includes(code) && leaks.push("console"));
  phone.on("request", (request) => {
    const [url] = request.url().split("#");
    const sent = JSON.stringify([url, request.headers(), request.postData()]);
    if (sent.includes(code)) leaks.push(`${request.method()} ${new URL(url).pathname}`);
  });
  const cdp = await phone.context().newCDPSession(phone);
  const kept = async () =>
    JSON.stringify([
      (await cdp.send("Page.getNavigationHistory")).entries.map(({ url }) => url),
      await phone.evaluate(() => [history.state, { ...localStorage }, { ...sessionStorage }]),
      await phone.content(),
    ]);
  const question = phone.getByRole("alertdialog", { name: "Sign in on this device?" });

  await phone.goto(link);
  await question.waitFor();
  await expectAccessible(phone);
  expect(phone.url()).toBe(`${server.url}/me`);
  await button(question, "Cancel").click();
  await phone.getByRole("link", { name: "Privacy" }).click();
  await phone.waitForURL("/privacy");
  await phone.goBack();
  await phone.reload();
  await phone.locator("html:not([data-starting])").waitFor();
  expect(await question.count()).toBe(0);
  expect(await kept()).not.toContain(code);
  expect([leaks, await storedOn(phone)]).toEqual([[], null]);

  // The tab is at this page already, so only its fragment changes.
  await phone.goto(link);
  await button(question, "Sign in").click();
  await expect.poll(nameOn(phone)).toBe("Ada");
  expect(await kept()).not.toContain(code);
  expect(leaks).toEqual(["POST /api/recoveries"]);
  expect(JSON.stringify(server.lines)).not.toContain(code);
});

test("a link swaps no player silently, even one whom only the cookie remembers", async ({
  page,
  server,
}) => {
  const present = await clientOf(page);
  const { id } = await present.rename("Bob");
  await playToEnd([present], await startSolo(present, "adagrams"));
  await Promise.all([page.waitForResponse("**/api/session"), page.reload()]);
  await page.evaluate(() => localStorage.clear());

  await page.goto(`/me#code=${await (await signUp(server.url, "Eve")).newRecoveryCode()}`);
  await expect.poll(() => storedOn(page)).toContain(id);
  await button(page, "Sign in").click();
  await page.getByRole("alertdialog", { name: "Switch to Eve?" }).getByText("a best in").waitFor();
  await button(page, "Stay as Bob").click();
  expect(await storedOn(page)).toContain(id);

  await page.goto("/me#code=0000-0000-0000-0000-0000");
  await button(page, "Sign in").click();
  await page.getByRole("alert").getByText("wrong, or has been replaced").waitFor();
});

test("a passkey that the server never heard of is not called kept, and a second try is", async ({
  openPage,
  server,
}) => {
  const { page, passkeys } = await phoneWith({ openPage, server });
  allowNetworkFaults(page);
  const player = await withStreak(page);
  await page.goto("/daily");
  let isCut = true;
  await intercept(page, "**/api/me/passkeys", (route) =>
    isCut ? route.abort() : route.continue(),
  );
  await button(page, "Keep my streak").click();
  await offerOn(page).getByRole("alert").getByText("can't be reached").waitFor();

  isCut = false;
  await button(page, "Keep my streak").click();
  await offerOn(page).getByText("Kept.").waitFor();
  const ids = (await passkeys()).map((it) => Buffer.from(it.credentialId, "base64"));
  expect((await player.profile()).passkeys.map(({ id }) => id)).toEqual(
    ids.map((id) => id.toString("base64url")),
  );
});
