import "fake-indexeddb/auto";
import { afterEach, expect, test, vi } from "vitest";
import { playBots } from "#engines";
import { localReferee } from "#referee/local.ts";
import { requestFor } from "#referee/tracker.ts";
import { GAME_IDS, verifyRecord } from "#rules";
import { readFixture } from "#test/promises/fixtures.ts";
import { anyMove, ME } from "#test/support/players.ts";
import { seededRandom } from "#test/support/playout.ts";
import { FORMAT, withDatabase } from "./database.ts";
import { savedMatches } from "./saved.ts";
import { deviceStore } from "./store.ts";

const PAIR = { game: "connect-four", seats: [ME, ME], options: { first: 1 } };

function openTab() {
  const store = deviceStore();
  const referee = localReferee({ playBots, store });
  const drop = (match, column) =>
    referee.move(match.id, requestFor(match, { type: "drop", column }));
  return { ...referee, store, drop };
}

afterEach(async () => {
  vi.restoreAllMocks().unstubAllGlobals();
  await withDatabase((db) => Promise.all([db.clear("matches"), db.clear("summaries")]));
});

test("games saved in format 1 are listed, show as they did, and play on to their end", async () => {
  const entries = readFixture("device-1.ndjson");
  expect(entries).toHaveLength(2 * GAME_IDS.length);
  const [tab, random] = [openTab(), seededRandom(1)];
  for (const { saved, summary, shown } of entries) {
    await withDatabase((db) =>
      Promise.all([db.put("matches", saved, shown.id), db.put("summaries", summary, shown.id)]),
    );
    expect(await savedMatches()).toContainEqual(summary);
    let match = await tab.read(shown.id);
    expect(match).toMatchObject(shown);
    while (match.status.phase !== "over") {
      match = await tab.move(match.id, requestFor(match, anyMove(match, random)));
    }
    expect(verifyRecord(await tab.record(match.id)).ok).toBe(true);
  }
});

test("a game of a later format is refused, and left as it is", async () => {
  const later = { format: FORMAT + 1, match: { version: 1 } };
  await withDatabase((db) => db.put("matches", later, "id"));
  await expect(openTab().read("id")).rejects.toMatchObject({ code: "newer-format" });
  expect(await withDatabase((db) => db.get("matches", "id"))).toEqual(later);
});

test("of two tabs that move at once, one is refused, and both see the other's move", async () => {
  const tabs = [openTab(), openTab()];
  const match = await tabs[0].create(PAIR);
  const answers = await Promise.allSettled(tabs.map((tab, index) => tab.drop(match, index + 1)));
  expect(answers).toMatchObject([{ status: "fulfilled" }, { reason: { code: "old-step" } }]);
  for (const tab of tabs) expect((await tab.read(match.id)).view.columns).toEqual([1]);
});

test("play goes on while storage is full, and is saved once there is room", async () => {
  const tab = openTab();
  let match = await tab.drop(await tab.create(PAIR), 1);
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  match = await tab.drop(await tab.drop(match, 2), 3);
  expect([...tab.store.unsaved.keys()]).toEqual([match.id]);
  expect((await openTab().read(match.id)).view.columns).toEqual([1]);

  full.mockRestore();
  await tab.drop(match, 4);
  expect(tab.store.unsaved.size).toBe(0);
  expect((await openTab().read(match.id)).view.columns).toEqual([1, 2, 3, 4]);
});

test("play goes on with storage blocked", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const tab = openTab();
  const match = await tab.drop(await tab.create(PAIR), 1);
  expect([match.view.columns, tab.store.unsaved.size, await savedMatches()]).toEqual([[1], 1, []]);
});
