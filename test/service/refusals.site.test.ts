// The site's own client, against a real server.
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { spoken } from "#messages/spoken.ts";
import { ME, play, signUp, startSolo } from "#test/support/players.ts";
import { startServer } from "#test/support/server.ts";
import { api, caller } from "#web/platform/api.ts";

let server;

// The server shares this process, and so the site's language. It is German only between requests.
beforeAll(async () => {
  server = await startServer();
  const { token } = await signUp(server.url, "Ada");
  caller.token = () => token;
  const send = fetch;
  vi.stubGlobal("fetch", async (path, init) => {
    spoken.language = "en";
    const response = await send(server.url + path, init);
    spoken.language = "de";
    return response;
  });
});
afterAll(() => server.close());

const refusalOf = (request) => request.then(expect.unreachable, ({ message }) => message);

test("the server's own refusals are worded in German", async () => {
  expect(await refusalOf(api.createPlayer("Arschloch"))).toBe(
    "Der Name „Arschloch“ könnte andere verletzen. Wähle einen anderen.",
  );
  expect(await refusalOf(api.joinParty("12"))).toBe(
    "Ein Partycode hat 6 Buchstaben und keine Ziffern.",
  );
  const seats = [ME, { ...ME, name: "x".repeat(25) }];
  expect(await refusalOf(api.createMatch({ game: "yahtzee", seats }))).toBe(
    "Spieler 2: Ein Name hat höchstens 24 Zeichen.",
  );
});

test("so are the rules' refusals, with their ids put into words", async () => {
  let match = await startSolo(api, "yahtzee");
  const [roll, score] = [
    { type: "roll", keep: [] },
    { type: "score", category: "ones" },
  ];
  for (const move of [roll, score, roll]) match = await play(api, match, move);
  expect(await refusalOf(play(api, match, score))).toBe("Das Feld „Einser“ ist schon ausgefüllt.");
});
