import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { FUNCTIONS } from "#functions/manifest.ts";
import { Authenticator } from "#test/support/authenticator.ts";
import { bundleFunctions, loadedAtStart } from "./bundle.ts";

const folder = mkdtempSync(join(tmpdir(), "parlour-bundles-"));
afterAll(() => rmSync(folder, { recursive: true }));

const bundles = await bundleFunctions(folder);

describe.each(Object.keys(FUNCTIONS))("the bundle of %s", (name) => {
  const outputs = Object.values(bundles[name].outputs);

  test("imports nothing from outside itself", () => {
    const outside = outputs.flatMap(({ imports }) => imports.filter(({ external }) => external));
    expect(outside).toEqual([]);
  });

  test("starts without an engine, the words, a lenient parser, WebAuthn, or a client for sockets or pushes", () => {
    const sources = loadedAtStart(bundles[name]).flatMap(({ inputs }) => Object.keys(inputs));
    expect(sources).toContainEqual(expect.stringContaining("@aws-sdk/client-dynamodb"));
    const heavy =
      /packages\/engines\/.+\/|(?<!compiled\/.*)\.generated\.|obscenity|jsonc-parser|webauthn|@peculiar|web-push|apigatewaymanagementapi/;
    expect(sources.filter((source) => heavy.test(source))).toEqual([]);
  });
});

test("the sweeper's copy of web-push encrypts and signs", async () => {
  const [file] = Object.entries(bundles.sweeper.outputs).find(([, { entryPoint }]) =>
    entryPoint?.includes("web-push"),
  );
  const { generateRequestDetails, generateVAPIDKeys } = await import(resolve(file));
  const keys = { p256dh: generateVAPIDKeys().publicKey, auth: "A".repeat(22) };
  const vapidDetails = { subject: "mailto:a@example.invalid", ...generateVAPIDKeys() };
  const subscription = { endpoint: "https://example.invalid/a", keys };
  expect(generateRequestDetails(subscription, "hello", { vapidDetails }).headers).toMatchObject({
    Authorization: expect.stringMatching(/^vapid t=/),
    "Content-Encoding": "aes128gcm",
  });
});

test("the shipped copy of SimpleWebAuthn takes a new passkey, and then its signature", async () => {
  const [file] = Object.entries(bundles.actions.outputs).find(([, { entryPoint }]) =>
    entryPoint?.endsWith("players/webauthn.ts"),
  );
  const shipped = await import(resolve(file));
  const site = new URL("https://games.example.com");
  const device = new Authenticator(site.origin);
  const made = device.create(await shipped.creationOptions(site, "one", { id: "a", name: "Ada" }));
  const passkey = await shipped.checkNewPasskey(site, "one", made);
  const answer = device.get(await shipped.requestOptions(site, "two"));
  expect(await shipped.checkAnswer(site, "two", answer, passkey)).toBe(1);
});
