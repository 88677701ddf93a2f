// What release 1.1.0 left in a browser's local storage opens whole. Its own modules wrote the
// fixture, which has a key and its value on each line. Mend the code, never the fixture.
import { afterAll, expect, test, vi } from "vitest";
import { loadEngine } from "#engines";
import { unwrap } from "#rules";
import { isAided } from "#web/coach/hints-used.ts";
import { notePuzzle, readJournal } from "#web/coach/journal/journal.ts";
import { bestWith } from "#web/games/mastermind/best.ts";
import { OpenPad } from "#web/games/yahtzee/tool/open-pad.svelte.ts";
import { scored } from "#web/games/yahtzee/tool/pad.ts";
import { readCredentials } from "#web/platform/storage/credentials.ts";
import { hasPlayedHere } from "#web/play/device/played-here.ts";
import { rankedViews } from "#web/play/ranked/ranked-views.ts";
import { noteOf } from "#web/play/table-notes.ts";
import { unsentMoves } from "#web/play/unsent-moves.ts";
import { shouldAskName } from "#web/session/asked-name.ts";
import { readFixture } from "./fixtures.ts";

// These need a page.
vi.mock("#web/platform/addresses/address.svelte.ts", () => ({ address: () => ({ write() {} }) }));
vi.mock("#web/ui/drafts.ts", () => ({ keepDraft() {} }));
vi.mock("#web/session/session.svelte.ts", () => ({ session: {} }));
vi.mock("#web/platform/api.ts", () => ({ api: {} }));

const released = new Map(readFixture("local-storage-1.1.0.ndjson"));
const stored = (key: string) => released.get(`parlour:${key}`);

const texts = new Map([...released].map(([key, value]) => [key, JSON.stringify(value)]));
vi.stubGlobal("localStorage", {
  getItem: (key) => texts.get(key) ?? null,
  setItem: (key, text) => texts.set(key, text),
});
afterAll(() => vi.unstubAllGlobals());

test("the score pad opens as it was left, and takes its next entry", () => {
  const open = new OpenPad();
  open.reread();
  expect(open.pad).toEqual(stored("yahtzee-pad"));
  expect(open.pad.sheets.map(({ total }) => total)).toEqual([194, 65, 15]);

  open.change((pad) => unwrap(scored(pad, "chance")));
  const reopened = new OpenPad();
  reopened.reread();
  expect(reopened.pad.sheets.map(({ total }) => total)).toEqual([194, 83, 15]);
});

test.each(["adagrams", "yahtzee", "mastermind", "connect-four"])(
  "the journal of %s is whole, and each of its puzzles can be solved",
  async (game) => {
    const journal = stored(`own:journal:${game}`);
    expect(readJournal(game)).toEqual(journal);
    expect(journal.mistakes.length).toBeGreaterThan(1);
    const { puzzles } = await loadEngine(game);
    for (const { puzzle } of readJournal(game).mistakes) {
      expect(puzzles.mark(puzzle.view, puzzle.answer).isRight).toBe(true);
      // Or the page could not word it in the reader's language.
      expect(puzzles.pose(puzzle.view, puzzle.seat)).not.toBeNull();
      notePuzzle(game, puzzle, true);
    }
    const solved = journal.solved + journal.mistakes.length;
    expect(readJournal(game)).toEqual({ games: journal.games, mistakes: [], solved });
  },
);

test("the player is still known, and is not asked for a name again", () => {
  expect(readCredentials()).toEqual(stored("session"));
  expect([hasPlayedHere(), shouldAskName("a-match")]).toEqual([true, false]);
});

test("games in play keep their unsent moves, half-made moves and ranked positions", () => {
  expect(unsentMoves()).toEqual(stored("unsent-moves"));
  const notes = stored("table-notes");
  expect(notes.map(({ matchId }) => noteOf(matchId))).toEqual(notes);
  expect(rankedViews("yahtzee")).toEqual(stored("own:ranked-views:yahtzee"));
});

test("a game with a hint still counts as aided", () => {
  expect(isAided({ id: stored("own:hinted")[0], practice: false })).toBe(true);
});

test("a best at Mastermind stands", async () => {
  const options = { clues: "counts", length: 4, colours: 6, maxGuesses: 10, rounds: 1 };
  const matchId = stored("mastermind-best:counts:4:6:10:1:by");
  expect(await bestWith(options)).toEqual({ guesses: 5, matchId });
});

test("the choice of notifications stands", async () => {
  // It is read as its module loads.
  const { pushChoice } = await import("#web/session/push/choice.svelte.ts");
  expect(pushChoice.saved).toEqual(stored("push"));
});
