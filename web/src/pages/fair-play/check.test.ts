import { expect, test, vi } from "vitest";
import { verifyDaily } from "#engines/verify-daily.ts";
import { botGame } from "#test/support/bot-games.ts";
import { recordOf } from "#test/support/matches.ts";
import { checkFile, checkText } from "./check.ts";

// Node has no `Worker`.
vi.mock("./daily-fault.ts", () => ({
  dailyFault: async (daily) => (await verifyDaily(daily)).refusal?.detail ?? null,
}));

const ID = "AbCdEfGhIjKlMnOpQrSt";
const record = recordOf(await botGame("mastermind", ["easy"]));
const site = { origin: "https://play.example", record: async () => record };
const json = JSON.stringify(record, null, 2);

test.each([
  ` https://play.example/match/${ID}?replay\n`,
  `PLAY.example/api/matches/${ID}/record`,
  `https://play.example/de/match/${ID}?review`,
  `/match/${ID}`,
  `/pt/match/${ID}`,
  ID,
])("%j leads to its game", async (text) => {
  expect(await checkText(text, site)).toEqual({ record, fault: null, matchId: ID });
});

test("a record checks out pasted, or saved in any encoding", async () => {
  const saved = [json, `\ufeff${json}`, Buffer.from(`\ufeff${json}`, "utf16le")];
  const verdicts = [checkText(json, site), ...saved.map((bytes) => checkFile(new Blob([bytes])))];
  for (const verdict of verdicts) expect(await verdict).toEqual({ record, fault: null });
});

test("a record may have comments and a last comma, pasted or saved", async () => {
  const edited = `// Ada's game\n${json.replace(/\n}$/, ",\n}")}`;
  expect(await checkText(edited, site)).toEqual({ record, fault: null });
  expect(await checkFile(new Blob([edited]))).toEqual({ record, fault: null });
});

test.each([
  ["UTF-16 without a byte-order mark", Buffer.from(json, "utf16le")],
  ["ANSI", Buffer.from(JSON.stringify({ ...record, seats: [{ name: "Zoë" }] }), "latin1")],
])("a record in %s is refused, with what to do", async (cause, bytes) => {
  await expect(checkFile(new Blob([bytes]))).rejects.toThrow(`${cause}. Save it as UTF-8.`);
});

test.each([
  [{ seed: "0".repeat(64) }, "not the one that was committed to"],
  [{ result: { ...record.result, scores: [0] } }, "but the record says"],
  [{ daily: { day: "2026-12-25", score: 3 } }, "not the daily that"],
])("a record with %j is found wrong", async (change, fault) => {
  expect((await checkText(JSON.stringify({ ...record, ...change }), site)).fault).toContain(fault);
});

test.each([
  ["", "Paste a game’s link"],
  ["hello", "not a link to a game"],
  [`https://other.example/match/${ID}`, "on another site"],
  [`https://other.example/fr/match/${ID}`, "on another site"],
  [`https://play.example/xx/match/${ID}`, "not a link to a game"],
  [json.slice(0, 50), "cut short"],
  ["{}", "not a game’s record"],
])("case %# can't be checked, and says why", async (text, cause) => {
  await expect(checkText(text, site)).rejects.toThrow(cause);
});
