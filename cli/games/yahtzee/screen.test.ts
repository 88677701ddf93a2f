import { expect, test } from "vitest";
import picocolors from "picocolors";
import { unwrap, Yahtzee } from "#rules";
import { yahtzee } from "#rules/yahtzee/game.ts";
import { EVERY_BOX, runCli } from "#test/support/cli.ts";
import { refusalOf, rigged } from "#test/support/matches.ts";
import { readBox, readKeep } from "./entry.ts";
import { screen } from "./screen.ts";

const DICE = [6, 2, 6, 1, 6];
/** Its first throw is 3 5 5 6 6. */
const SOLO = "yahtzee --players 1 --seed a";

test.each([
  ["666", [0, 2, 4]],
  ["6 6 6", [0, 2, 4]],
  ["1, 6", [0, 3]],
  ["ALL", [0, 1, 2, 3, 4]],
  ["none", []],
])("%j keeps the positions %j", (line, positions) => {
  expect(unwrap(readKeep(line, DICE))).toEqual(positions);
});

test.each([
  ["6666", "Only 3 dice show 6. You have 1 2 6 6 6."],
  ["22", "Only 1 die shows 2."],
  ["5", "No die shows 5."],
  ["0", "A die has no 0. To throw all five, type none."],
])("%j can't be kept", (line, reason) => {
  expect(refusalOf(readKeep(line, DICE)).detail).toContain(reason);
});

test("a box is known by its short name, its id, its title or a clear beginning", () => {
  const { CATEGORIES, CATEGORY_NAMES } = Yahtzee;
  const boxes = (lines: readonly string[]) => lines.map((line) => unwrap(readBox(line)));
  expect(boxes(EVERY_BOX)).toEqual(CATEGORIES);
  expect(boxes(CATEGORIES)).toEqual(CATEGORIES);
  expect(boxes(Object.values(CATEGORY_NAMES).map((name) => name()))).toEqual(CATEGORIES);
  expect(boxes(["FULL", "3 of a kind", "six", "6's"])).toEqual([
    "full-house",
    "three-of-a-kind",
    "sixes",
    "sixes",
  ]);
});

test.each([
  ["four", '"four" could be Fours (4s) or Four of a kind (4k).'],
  ["pair", '"pair" is not a box.'],
  ["6", "such as 6s for Sixes"],
  ["", "Name a box"],
])("%j is no box", (line, reason) => {
  expect(refusalOf(readBox(line)).detail).toContain(reason);
});

test("a turn shows the sheet, the dice, every open box's score and then the sheet again", async () => {
  const { out } = await runCli(SOLO, ["66", "66", "66", "6s"]);
  expect(out).toMatch(/Sixes +·[^]*Throw 1 of 3[^]* 3 +5 +5 +6 +6\n.*6s {2}Sixes +12/);
  expect(out).toMatch(/Throw 2 of 3[^]*└─kept──┘ └─kept──┘[^]*Throw 3 of 3/);
  expect(out).toContain("which box? 66\n✗ Name a box");
  expect(out).toMatch(/scores (\d+) in Sixes\.[^]*Sixes +\1 {2}◂[^]*turn 2 of 13/);
});

test("all goes to the boxes without spending a throw, and a filled box is asked again", async () => {
  const { out } = await runCli(SOLO, ["c", "", "all", "c", "back", "none"]);
  expect(out).toContain("✗ Type the faces to keep");
  expect(out).toContain("✗ Chance is already filled.\n● Player 1, which box (or back)? back");
  expect(out).toContain("Throw 2 of 3");
});

test("two people play to the end, and the higher total is congratulated", async () => {
  const turns = EVERY_BOX.flatMap((box) => [box, "all", box]);
  const { out, status } = await runCli("yahtzee --seed a", ["2", ...turns]);
  const [one, two] = out.split("Game over")[1]!.match(/\d+$/gm)!.map(Number) as [number, number];
  expect(out).toContain(
    `Player ${one > two ? 1 : 2} wins with ${Math.max(one, two)} points. Congratulations!`,
  );
  expect(out.match(/│ Ones/g)).toHaveLength(2 * 13 * 2);
  expect([status, out.includes("✗")]).toEqual([0, false]);
});

test("a bot's turn is told throw by throw, even when it goes first", async () => {
  const { out } = await runCli("yahtzee --bot perfect --bot-first --seed a", ["c", "/show"]);
  expect(out).toMatch(
    /Perfect bot · turn 1 of 13.*\n {2}Throws( \d){5}\n[^]*Perfect bot scores[^]*Player 2 · turn 1/,
  );
  expect(out).toContain("Perfect bot · turn 2 of 13");
  expect(out.split("/show")[1]).toMatch(/Perfect bot[^]*Total[^]*Player 2[^]*Total[^]*Throw 1/);
});

test("part of each turn, not all, is in its player's colour", async () => {
  const { raw } = await runCli("yahtzee --players 2", ["c"], { env: { FORCE_COLOR: "1" } });
  expect(raw).toContain("\u001b[31m● Player 1\u001b[39m, keep which");
  expect(raw).toContain("\u001b[33m▲ Player 2\u001b[39m, keep which");
});

test("a joker and the bonuses that it brings are announced", () => {
  const boxes = { ...Yahtzee.emptySheet().boxes, yahtzee: 50, fives: 20, fours: 16 };
  const start = {
    ...unwrap(yahtzee.start({}, 1, rigged())),
    sheets: [Yahtzee.makeSheet(boxes, 0)],
  };
  const rolled = unwrap(yahtzee.play(start, 0, { type: "roll", keep: [] }, () => 5));
  const scored = unwrap(yahtzee.play(rolled, 0, { type: "score", category: "sixes" }, rigged()));
  const scene = (state: Yahtzee.State) => ({
    view: yahtzee.view(state, 0),
    seat: 0,
    names: ["Ada"],
    local: [0],
    paint: picocolors.createColors(false),
    canShowSecrets: true,
  });
  expect(screen.draw(scene(rolled)).join("\n")).toMatch(/a joker![^]*\n {2}6s {2}Sixes {2}30$/);
  expect(screen.news(scene(scored), scene(rolled))).toContain(
    "● Ada scores 30 in Sixes. Upper bonus: 35! Yahtzee bonus: 100!",
  );
});

test("faces and boxes may be typed in full-width characters", async () => {
  const plain = await runCli(SOLO, ["66", "6s"]);
  expect(plain.out).toContain("Sixes");
  const wide = await runCli(SOLO, ["６６", "６ｓ"]);
  expect(wide.out.normalize("NFKC")).toBe(plain.out.normalize("NFKC"));
});
