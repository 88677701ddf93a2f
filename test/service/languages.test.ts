// What the server does for people who don't read or type English.
import { expect, test } from "vitest";
import { createClient } from "#api";
import { allMadeUpNames } from "#functions/players/made-up-names.ts";
import { ME, play, startSolo } from "#test/support/players.ts";
import { serviceFor } from "./support.ts";

const clientIn = (language, { url }, token?) =>
  createClient({ baseUrl: url, token, language: language && (() => language) });

const fullWidth = (text: string) =>
  text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

test.each([
  ["de", "de"],
  ["pt-BR,pt;q=0.9,en;q=0.8", "pt"],
  ["ja", "en"],
  ["constructor", "en"],
  [undefined, "en"],
])("a new player who accepts %s gets a name in %s", async (accepted, language) => {
  const { player } = await clientIn(accepted, await serviceFor()).createPlayer();
  expect(allMadeUpNames(language)).toContain(player.name);
});

test.each(["from the start", "later"])(
  "names that a host chooses to have made up %s are in the host's language",
  async (when) => {
    const service = await serviceFor();
    const host = clientIn("fr", service, (await service.player("Host")).token);
    const guest = clientIn("de", service, (await service.player("Guest")).token);
    const { id, code } = await host.createParty(when === "later" ? {} : { madeUpNames: true });
    await host.changeParty(id, { madeUpNames: true });
    const names = (await guest.joinParty(code)).members.map(({ player }) => player.name);
    expect(names.map((name) => allMadeUpNames("fr").includes(name))).toEqual([true, true]);
  },
);

test("a refusal is in English whatever is accepted, and carries its case and values", async () => {
  const service = await serviceFor();
  const response = await fetch(`${service.url}/api/matches`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${(await service.player("Ada")).token}`,
      "accept-language": "de",
    },
    body: JSON.stringify({ game: "connect-four", seats: [ME] }),
  });
  expect(await response.json()).toMatchObject({
    code: "bad-seating",
    detail: "Connect Four is for exactly 2 players.",
    case: "exact",
    values: { game: "connect-four", min: 2, max: 2 },
  });
});

test("codes may be typed in full-width letters and digits", async () => {
  const service = await serviceFor();
  const [ada, bob] = [await service.player("Ada"), await service.player("Bob")];

  const guess = { type: "guess", code: "ａｂＣＤ" };
  const { view } = await play(ada, await startSolo(ada, "mastermind"), guess);
  expect([...view.guesses, ...view.past.flatMap(({ guesses }) => guesses)][0].code).toBe("ABCD");

  const party = await ada.createParty({});
  expect((await bob.joinParty(fullWidth(party.code))).id).toBe(party.id);

  const recovered = await clientIn("en", service).recover(fullWidth(await ada.newRecoveryCode()));
  expect(recovered.player.id).toBe(ada.id);
});
