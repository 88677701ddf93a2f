import { describe, expect, test } from "vitest";
import { createClient } from "#api";
import { SECOND } from "#functions/base/time.ts";
import { startLocal } from "#infra/local/index.ts";
import { range } from "#rules";
import { Authenticator } from "#test/support/authenticator.ts";
import { storeError } from "#test/support/store-calls.ts";
import { expectRefusal } from "../api/support.ts";
import { everyItem, serviceFor } from "./support.ts";

const MINUTE = 60 * SECOND;

const SITE = "https://games.example.com";
const ELSEWHERE = "https://games.example.org";

const STALE = { status: 422, code: "bad-passkey", message: expect.stringMatching(/used already/) };
const NOT_HERE = { status: 422, code: "bad-passkey", message: expect.stringMatching(/own HTTPS/) };
const BAD = { status: 422, code: "bad-passkey", message: expect.stringMatching(/be checked/) };
const UNKNOWN = { status: 404, code: "no-such-passkey" };

const refused = (request, refusal) => expect(request).rejects.toMatchObject(refusal);

async function add(player, kind = {}, changes = {}) {
  const device = new Authenticator(SITE, kind);
  await player.addPasskey(device.create(await player.newPasskeyOptions(), changes));
  return device;
}

/** Ada, with one passkey. */
async function site(kind = {}) {
  const service = await serviceFor(undefined, { siteUrl: SITE });
  const as = (token?: string) => createClient({ baseUrl: service.url, token, tries: 1 });
  const [visitor, ada] = [as(), await service.player("Ada")];
  const device = await add(ada, kind);
  const answer = async (changes = {}, by = device) =>
    by.get(await visitor.signInOptions(), changes);
  const signIn = async (...how) => visitor.signIn(await answer(...how));

  /** `first` happens just before `request` writes to a player's item. */
  function overtaken(first, request) {
    let isOvertaken = false;
    const overtake = async ({ action, input, proceed }) => {
      if (!isOvertaken && action === "PutItem" && input.Item.sk.S === "player") {
        isOvertaken = true;
        await first();
      }
      return proceed();
    };
    return service.during("calls", overtake, request);
  }
  return { service, as, visitor, ada, device, answer, signIn, overtaken };
}

describe("a passkey", () => {
  test.each([{}, { isSynced: true }, { isRsa: true }])(
    "%o signs its player in on one device after another",
    async (kind) => {
      const { as, ada, signIn } = await site(kind);
      const sessions = [await signIn(), await signIn()];
      expect(new Set([ada, ...sessions].map(({ token }) => token)).size).toBe(3);
      for (const { token } of [ada, ...sessions])
        expect(await as(token).me()).toEqual({ id: ada.id, name: "Ada" });
    },
  );

  test("is discoverable, and a device is told not to make a second", async () => {
    const { ada, visitor, device } = await site();
    expect(await ada.newPasskeyOptions()).toMatchObject({
      rp: { id: "games.example.com" },
      attestation: "none",
      authenticatorSelection: { residentKey: "required" },
      excludeCredentials: [{ id: device.id }],
    });
    expect(await visitor.signInOptions()).not.toHaveProperty("allowCredentials");
  });

  test("is listed and exported without its key, and erased with its player", async () => {
    const { service, ada, device, signIn } = await site();
    service.passTime(MINUTE);
    await signIn();
    const listed = {
      id: device.id,
      domain: "games.example.com",
      createdAt: "2026-12-25T12:00:00.000Z",
      lastUsedAt: "2026-12-25T12:01:00.000Z",
    };
    expect((await ada.profile()).passkeys).toEqual([listed]);
    expect((await ada.exportData()).passkeys).toEqual([listed]);
    expect(JSON.stringify(await everyItem(service))).toContain(device.id);

    await ada.deleteMe();
    await refused(signIn(), UNKNOWN);
    expect(JSON.stringify([await everyItem(service), service.lines])).not.toContain(device.id);
  });

  test("is removed only by its own player, and then signs nobody in", async () => {
    const { service, ada, device, signIn } = await site();
    const second = await add(ada);
    await (await service.player()).removePasskey(device.id);
    await signIn();
    await ada.removePasskey(device.id);
    await ada.removePasskey(device.id);
    await refused(signIn(), UNKNOWN);
    expect((await signIn({}, second)).player.id).toBe(ada.id);
  });

  test("that is removed while it is being used gives no token", async () => {
    const { ada, device, signIn, overtaken } = await site();
    await refused(
      overtaken(() => ada.removePasskey(device.id), signIn),
      UNKNOWN,
    );
  });

  test("is one of five at most, which is said before the prompt and holds after it", async () => {
    const { ada } = await site();
    const early = await ada.newPasskeyOptions();
    await Promise.all(range(4).map(() => add(ada)));
    await expectRefusal(ada.newPasskeyOptions(), 409, "too-many-passkeys");
    const sixth = new Authenticator(SITE).create(early);
    await expectRefusal(ada.addPasskey(sixth), 409, "too-many-passkeys");
  });

  test("can't swell its player's item with a long id", async () => {
    const { ada } = await site({ idBytes: 1023 });
    await refused(add(ada, { idBytes: 1024 }), BAD);
  });

  test("is taken without reading its maker's certificates, which could name any address", async () => {
    const { ada, signIn } = await site();
    const attStmt = new Map([["x5c", [new Uint8Array(8)]]]);
    const device = await add(ada, {}, { fmt: "android-key", attStmt });
    expect((await signIn({}, device)).player.id).toBe(ada.id);
  });
});

describe("signing out other devices", () => {
  test("removes a thief's passkey with the rest, where a new code alone removes none", async () => {
    const { as, ada, signIn } = await site();
    const thief = as((await ada.recover(await ada.newRecoveryCode())).token);
    const theirs = await add(thief);
    await ada.newRecoveryCode();
    const { token } = await signIn({}, theirs);

    await ada.newRecoveryCode({ signOutOthers: true });
    expect((await ada.profile()).passkeys).toEqual([]);
    await refused(signIn({}, theirs), UNKNOWN);
    await expectRefusal(as(token).me(), 401, "bad-token");
  });

  test("stops a passkey that is being added just then", async () => {
    const { as, ada, signIn, overtaken } = await site();
    const thief = as((await signIn()).token);
    const signOut = () => ada.newRecoveryCode({ signOutOthers: true });
    await expectRefusal(
      overtaken(signOut, () => add(thief)),
      401,
      "bad-token",
    );
    expect((await ada.profile()).passkeys).toEqual([]);
  });
});

describe("an answer is refused", () => {
  test.each([{}, { isSynced: true }])("when it is replayed, from %o", async (kind) => {
    const { service, visitor, answer, signIn } = await site(kind);
    const first = await answer();
    await visitor.signIn(first);
    await refused(visitor.signIn(first), STALE);
    for (const minutes of [4, 1]) {
      service.passTime(minutes * MINUTE);
      await signIn();
      await refused(visitor.signIn(first), STALE);
    }
  });

  test("for all but one of those who send it at once", async () => {
    const { visitor, answer } = await site({ isSynced: true });
    const same = await answer();
    const tries = await Promise.allSettled(range(5).map(() => visitor.signIn(same)));
    expect(tries.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  });

  test("when it would bring back a removed passkey, or add a second for one challenge", async () => {
    const { ada } = await site();
    const options = await ada.newPasskeyOptions();
    const made = new Authenticator(SITE).create(options);
    await ada.addPasskey(made);
    await refused(ada.addPasskey(new Authenticator(SITE).create(options)), STALE);
    await ada.removePasskey(made.id);
    await refused(ada.addPasskey(made), STALE);
  });

  test("after five minutes", async () => {
    const { service, ada, visitor, answer } = await site();
    const [prompt, late] = [await answer(), await answer()];
    const made = new Authenticator(SITE).create(await ada.newPasskeyOptions());
    service.passTime(5 * MINUTE - 1);
    await visitor.signIn(prompt);
    service.passTime(1);
    await refused(visitor.signIn(late), STALE);
    await refused(ada.addPasskey(made), STALE);
  });

  test.each([ELSEWHERE, "http://games.example.com", "https://a.games.example.com", `${SITE}:8443`])(
    "from the origin %s",
    async (origin) => {
      const { ada, signIn } = await site();
      await refused(signIn({ origin }), NOT_HERE);
      await refused(add(ada, {}, { origin }), NOT_HERE);
    },
  );

  test("for another relying party", async () => {
    const { ada, signIn } = await site();
    await refused(signIn({ rpId: "example.com" }), BAD);
    await refused(add(ada, {}, { rpId: "example.com" }), BAD);
  });

  test("to a challenge of another player, purpose or site, or one that was changed", async () => {
    const { service, ada, visitor, device } = await site();
    const [forAda, toSignIn] = [await ada.newPasskeyOptions(), await visitor.signInOptions()];
    const made = (options) => new Authenticator(SITE).create({ ...forAda, ...options });
    await refused((await service.player()).addPasskey(made({})), BAD);
    await refused(ada.addPasskey(made(toSignIn)), BAD);

    const plain = Buffer.from(toSignIn.challenge, "base64url").toString();
    const challenges = [
      forAda.challenge,
      (await (await site()).visitor.signInOptions()).challenge,
      Buffer.from(plain.replace(".", ".9")).toString("base64url"),
    ];
    for (const challenge of challenges)
      await refused(visitor.signIn(device.get({ ...toSignIn, challenge })), BAD);
  });

  test("from one player's passkey in the name of another", async () => {
    const { service, ada, visitor, device, answer, signIn } = await site();
    const bobs = await add(await service.player());
    const userHandle = Buffer.from(ada.id).toString("base64url");
    await refused(signIn({ userHandle }, bobs), UNKNOWN);
    const underHerId = { ...(await answer({ userHandle }, bobs)), id: device.id, rawId: device.id };
    await refused(visitor.signIn(underHerId), BAD);
    for (const userHandle of ["", "cGxheWVyIw"]) await refused(signIn({ userHandle }), UNKNOWN);
  });

  test("whose counter has not risen, as a copied key's would not", async () => {
    const { signIn } = await site();
    await signIn({ counter: 7 });
    for (const counter of [7, 6, 0]) await refused(signIn({ counter }), BAD);
    await signIn({ counter: 8 });
  });

  test("that nobody was present for", async () => {
    await refused((await site()).signIn({ flags: 0 }), BAD);
  });

  test.each(["", "!", "bnVsbA", "e30", "_".repeat(2000)])(
    "with a field of junk, %#",
    async (junk) => {
      const { service, ada, visitor, answer } = await site();
      const made = new Authenticator(SITE).create(await ada.newPasskeyOptions());
      for (const [send, sound] of [
        [visitor.signIn, await answer()],
        [ada.addPasskey, made],
      ]) {
        for (const field of Object.keys(sound.response)) {
          const spoilt = { ...sound, response: { ...sound.response, [field]: junk } };
          await refused(send(spoilt), { code: expect.stringMatching(/passkey$/) });
        }
        await send(sound);
      }
      expect(service.lines.filter(({ level }) => level === "ERROR")).toEqual([]);
    },
  );
});

describe("after a lost reply", () => {
  test("the same request gives the same token for a minute", async () => {
    const { service, visitor, answer } = await site();
    const request = { ...(await answer()), requestId: "a-request" };
    const first = await visitor.signIn(request);
    service.passTime(MINUTE - 1);
    expect(await visitor.signIn(request)).toEqual(first);
    service.passTime(1);
    await refused(visitor.signIn(request), STALE);
  });

  test("a passkey is added once", async () => {
    const { ada } = await site();
    const made = new Authenticator(SITE).create(await ada.newPasskeyOptions());
    const first = await ada.addPasskey(made);
    expect(first.passkeys).toHaveLength(2);
    expect(await ada.addPasskey(made)).toEqual(first);
  });

  test("from the store, the sign-in still succeeds", async () => {
    const { service, as, ada, signIn } = await site();
    let isLost = false;
    const loseOne = async ({ action, proceed }) => {
      const output = await proceed();
      if (isLost || action !== "PutItem") return output;
      isLost = true;
      await ada.rename("Ada L");
      throw storeError("TimeoutError");
    };
    const { token } = await service.during("attempts", loseOne, signIn);
    expect((await as(token).me()).name).toBe("Ada L");
  });
});

describe("storage", () => {
  test("is not written by asking for a challenge, or by a wrong answer", async () => {
    const { service, ada, signIn } = await site();
    const before = await everyItem(service);
    await ada.newPasskeyOptions();
    await refused(signIn({ rpId: "example.com" }), BAD);
    expect(await everyItem(service)).toEqual(before);
  });

  test("holds twenty spent challenges at most, and forgets none early to make room", async () => {
    const { service, signIn } = await site({ isSynced: true });
    for (let uses = 1; uses < 20; uses++) await signIn();
    await expectRefusal(signIn(), 429, "rate-limited");
    service.passTime(5 * MINUTE);
    await signIn();
  });
});

describe("the site's own address", () => {
  test("is localhost by default, whatever a request or a trusted proxy says", async () => {
    const service = await serviceFor(undefined, { siteUrl: "", trustProxy: ["127.0.0.1"] });
    const headers = {
      origin: ELSEWHERE,
      "x-forwarded-host": "games.example.org",
      "x-forwarded-proto": "https",
    };
    const response = await fetch(`${service.url}/api/passkeys/origin`, { headers });
    expect(await response.json()).toEqual({
      origin: service.url.replace("127.0.0.1", "localhost"),
    });
  });

  test("is the origin of what the owner gave, which must be an address", async () => {
    const service = await serviceFor(undefined, { siteUrl: "https://Games.Example.com:443/" });
    expect(await (await service.player()).passkeyOrigin()).toEqual({ origin: SITE });
    await expect(startLocal({ siteUrl: "games.example.com:8080" })).rejects.toThrow(
      /^PARLOUR_URL takes an address/,
    );
  });
});
