import { describe, expect, test } from "vitest";
import type { Entry, Leaderboard } from "#api";
import { ownBelow, standingsOf, type Standings } from "./standings.ts";

function row(rank: number, id: string, score: number): Entry {
  return { rank, score, player: { id, name: id }, matchId: `${id}-${score}` };
}

function top(entries: Entry[], more: Partial<Leaderboard> = {}): Leaderboard {
  return { entries, total: entries.length, better: "higher", distribution: [], ...more };
}

const placed = (entry: Entry, total: number) => ({ entry, total, percentile: 50 });
const lines = ({ entries }: Standings) =>
  entries.map(({ rank, player, score }) => `${rank} ${player.name} ${score}`);

const THREE = [row(1, "a", 30), row(2, "b", 20), row(3, "c", 10)];

describe("a top that is older than the player's placing", () => {
  test("is left alone for someone who is not on the board", () => {
    expect(standingsOf(top(THREE), null, 100)).toEqual({ ...top(THREE), own: null });
  });

  test("gains a new player, after those who had the score first", () => {
    const standings = standingsOf(top(THREE), placed(row(2, "me", 20), 4), 100);
    expect(lines(standings)).toEqual(["1 a 30", "2 b 20", "2 me 20", "4 c 10"]);
    expect(standings).toMatchObject({ total: 4, own: { rank: 2 } });
    expect(ownBelow(standings)).toBeNull();
  });

  test("gains its first player", () => {
    expect(lines(standingsOf(top([]), placed(row(1, "me", 5), 1), 100))).toEqual(["1 me 5"]);
  });

  test("moves a player whose score has changed, and lists them once", () => {
    const standings = standingsOf(top(THREE), placed(row(1, "c", 40), 3), 100);
    expect(lines(standings)).toEqual(["1 c 40", "2 a 30", "3 b 20"]);
  });

  test("keeps a player ahead of later equals, under their new name", () => {
    const renamed = { ...row(1, "me", 9), player: { id: "me", name: "new" } };
    const standings = standingsOf(top([row(1, "me", 9), row(1, "b", 9)]), placed(renamed, 2), 100);
    expect(lines(standings)).toEqual(["1 new 9", "1 b 9"]);
  });

  test("puts a lower score first where lower is better", () => {
    const board = top([row(1, "a", 3), row(2, "b", 5)], { better: "lower" });
    expect(lines(standingsOf(board, placed(row(2, "me", 4), 3), 100))).toEqual([
      "1 a 3",
      "2 me 4",
      "3 b 5",
    ]);
  });
});

describe("a full top", () => {
  const full = top(THREE, { total: 900 });

  test("drops its last row for a player who enters it", () => {
    const standings = standingsOf(full, placed(row(1, "me", 99), 901), 3);
    expect(lines(standings)).toEqual(["1 me 99", "2 a 30", "3 b 20"]);
  });

  test.each([
    ["far down", row(512, "me", 2), ["a", "b", "c"]],
    ["level with its last row", row(3, "me", 10), ["a", "b", "c"]],
    ["who has fallen out of it", row(40, "b", 4), ["a", "c"]],
  ])("has a player %s below it, at the rank of their placing", (_, entry, listed) => {
    const standings = standingsOf(full, placed(entry, 900), 3);
    expect(standings.entries.map(({ player }) => player.id)).toEqual(listed);
    expect(ownBelow(standings)).toMatchObject(entry);
  });
});

describe("the distribution", () => {
  const distribution = [
    { from: 10, to: 19, players: 0 },
    { from: 20, to: 29, players: 4 },
  ];
  const bandsWith = (score: number) =>
    standingsOf(top([], { distribution }), placed(row(1, "me", score), 5), 100).distribution;

  test("always has the player in it", () => {
    expect(bandsWith(29)).toEqual(distribution);
    expect(bandsWith(10)[0]).toEqual({ from: 10, to: 19, players: 1 });
    expect(bandsWith(3)).toEqual([{ from: 3, to: 3, players: 1 }, ...distribution]);
    expect(bandsWith(50)).toEqual([...distribution, { from: 50, to: 50, players: 1 }]);
  });
});
