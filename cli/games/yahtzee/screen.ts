import { itemAt, ok, range, refuse, Yahtzee, type Result, type Seat } from "#rules";
import { finalScores, heading, player } from "../common.ts";
import type { Scene, Screen } from "../game.ts";
import { drawChoices, drawDice, drawSheet } from "./drawing.ts";
import { isKeep, readBox, readKeep } from "./entry.ts";

type Here = Scene<Yahtzee.View>;

const { CATEGORIES, CATEGORY_NAMES, DICE, ROLLS_PER_TURN, turnsTaken } = Yahtzee;

const HOW_TO_KEEP = "Type the faces to keep (666 or 6 6 6), all or none; or a box (fh) to score.";

export const screen: Screen<Yahtzee.View, Yahtzee.Move> = {
  instructions: [HOW_TO_KEEP],

  // Bots may have had their turns already, or the game may have been begun some other time.
  opening(scene) {
    const { turn, rolls } = scene.view;
    return [
      ...scene.names.flatMap((_, seat) =>
        seat < turn || scene.names.length === 1 ? finishedTurn(scene, scene, seat, 0) : [],
      ),
      ...othersRolls(scene, turn, turnsTaken(scene.view, turn), rolls, 0),
    ];
  },

  news(scene, before) {
    const seats = scene.names.length;
    const turns = range(seats)
      .map((offset) => (before.view.turn + offset) % seats)
      .filter((seat) => turnsTaken(scene.view, seat) > turnsTaken(before.view, seat));
    const { turn, rolls } = scene.view;
    const seen = (seat: Seat): number => (seat === before.view.turn ? before.view.rolls.length : 0);
    return [
      ...turns.flatMap((seat) => finishedTurn(scene, before, seat, seen(seat))),
      ...othersRolls(
        scene,
        turn,
        turnsTaken(scene.view, turn),
        rolls,
        turns.length > 0 ? 0 : seen(turn),
      ),
    ];
  },

  draw(scene) {
    const { turn, rolls } = scene.view;
    if (rolls.length > 1) return latestThrow(scene);
    // Alone, the sheet that closed the last turn is still just above.
    const isOnScreen = scene.names.length === 1 && turnsTaken(scene.view, turn) > 0;
    return [
      ...turnHeading(scene, turn, turnsTaken(scene.view, turn)),
      ...(isOnScreen ? [] : drawSheet(scene, turn)),
      ...latestThrow(scene),
    ];
  },

  overview: (scene) => [
    ...scene.names.flatMap((_, seat) => [
      ...heading(scene, player(scene, seat)),
      ...drawSheet(scene, seat),
    ]),
    ...(scene.view.dice.length > 0 ? latestThrow(scene) : []),
  ],

  forcedMove: ({ dice }) => (dice.length === 0 ? { type: "roll", keep: [] } : undefined),

  async chooseMove(scene, ask) {
    const { view } = scene;
    const who = player(scene, view.turn);
    if (view.rollsLeft === 0) return ask(`${who}, which box? `, (line) => readScore(line, view));

    for (;;) {
      const move = await ask(`${who}, keep which faces, or score which box? `, (line) =>
        readKeepOrScore(line, view),
      );
      if (move.type === "score" || move.keep.length < DICE) return move;
      // Keeping all five throws nothing, so it spends no throw, and can be taken back.
      const score = await ask(`${who}, which box (or back)? `, (line) =>
        line.toLowerCase() === "back" ? ok(undefined) : readScore(line, view),
      );
      if (score) return score;
    }
  },

  ending: (scene, outcome) => finalScores(scene, outcome, ["point"]),
};

function readKeepOrScore(line: string, view: Yahtzee.View): Result<Yahtzee.Move> {
  if (line === "") return refuse("no-entry", HOW_TO_KEEP);
  if (!isKeep(line)) return readScore(line, view);
  const keep = readKeep(line, view.dice);
  return keep.ok ? ok({ type: "roll", keep: keep.value }) : keep;
}

/** Tries the box here, so that a filled one is asked for again at the same prompt. */
function readScore(line: string, { sheets, turn, dice }: Yahtzee.View): Result<Yahtzee.Move> {
  const box = readBox(line);
  if (!box.ok) return box;
  const filled = Yahtzee.fillBox(itemAt(sheets, turn), box.value, dice);
  return filled.ok ? ok({ type: "score", category: box.value }) : filled;
}

function turnHeading(scene: Here, seat: Seat, taken: number): string[] {
  return heading(scene, `${player(scene, seat)} · turn ${taken + 1} of ${CATEGORIES.length}`);
}

function latestThrow(scene: Here): string[] {
  const { rolls, dice, sheets, turn } = scene.view;
  const isJoker = Yahtzee.isJoker(itemAt(sheets, turn).boxes, dice);
  return [
    "",
    `  Throw ${rolls.length} of ${ROLLS_PER_TURN}${isJoker ? ": a joker! It may go only where listed." : ""}`,
    ...drawDice(scene),
    ...drawChoices(scene),
  ];
}

/** The throws of a bot or of someone elsewhere, but for the first `seen` of them. */
function othersRolls(
  scene: Here,
  seat: Seat,
  taken: number,
  rolls: readonly Yahtzee.Roll[],
  seen: number,
): string[] {
  if (scene.local.includes(seat) || rolls.length <= seen) return [];
  const lines = rolls.map(({ keep, dice }, index) => {
    const kept =
      keep
        .map((position) => itemAt(dice, position))
        .sort()
        .join(" ") || "none";
    const faces = scene.paint.bold(dice.toSorted().join(" "));
    return index === 0 ? `  Throws ${faces}` : `  Keeps ${kept}, and has ${faces}`;
  });
  return [...(seen === 0 ? turnHeading(scene, seat, taken) : []), ...lines.slice(seen)];
}

function finishedTurn(scene: Here, before: Here, seat: Seat, seen: number): string[] {
  const latest = scene.view.latestTurns[seat];
  if (!latest) return [];
  const { rolls, category } = latest;
  const [was, now] = [itemAt(before.view.sheets, seat), itemAt(scene.view.sheets, seat)];
  const bonus = (name: string, gained: number): string =>
    gained > 0 ? ` ${name} bonus: ${gained}!` : "";
  return [
    ...othersRolls(scene, seat, turnsTaken(scene.view, seat) - 1, rolls, seen),
    "",
    `${player(scene, seat)} scores ${now.boxes[category]} in ${CATEGORY_NAMES[category]()}.` +
      bonus("Upper", now.upperBonus - was.upperBonus) +
      bonus(CATEGORY_NAMES.yahtzee(), now.yahtzeeBonus - was.yahtzeeBonus),
    ...drawSheet(scene, seat, category),
  ];
}
