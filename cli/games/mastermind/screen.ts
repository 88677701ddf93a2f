import { roundVerdict } from "#messages/mastermind.ts";
import { itemAt, Mastermind, ok, type Result } from "#rules";
import * as t from "#text/mastermind";
import { inColour, type Paint } from "../../screen/paint.ts";
import { finalScores, heading, player, verdict } from "../common.ts";
import type { Scene, Screen } from "../game.ts";

type Here = Scene<Mastermind.View>;

const MARKED: Readonly<Record<Mastermind.Mark, (letter: string, paint: Paint) => string>> = {
  exact: (letter, paint) => paint.green(paint.bold(`[${letter}]`)),
  misplaced: (letter, paint) => paint.yellow(`(${letter})`),
  absent: (letter, paint) => paint.dim(` ${letter} `),
};

export const screen: Screen<Mastermind.View, Mastermind.Move> = {
  instructions: ["Type a code in either case, as in abca. A letter may be used more than once."],

  opening({ view: { options }, paint }) {
    const letters = pegs(Mastermind.lettersFor(options), paint);
    const guesses = t.guesses({ count: options.maxGuesses });
    const { exact, misplaced, absent } = MARKED;
    return [
      `The code is ${options.length} of the letters ${letters}, to be broken in ${guesses}.`,
      options.clues === "letters"
        ? `Clues: ${exact("A", paint)} right place, ${misplaced("A", paint)} wrong place,${absent("A", paint)}absent.`
        : "Clues: how many letters are exact (●), and how many more are misplaced (○).",
    ];
  },

  news(scene, before) {
    const { past, guesses, breaker } = scene.view;
    const closed = past.slice(before.view.past.length);
    const lines = closed.flatMap((round) => roundResult(scene, round, past.indexOf(round)));
    if (scene.local.includes(breaker) || past.length === scene.view.round) return lines;
    const seen = closed.length > 0 ? 0 : before.view.guesses.length;
    return [...lines, ...rows(guesses, scene.paint).slice(seen)];
  },

  draw(scene) {
    const { round, options, guesses, awaitingCode, setter, breaker } = scene.view;
    if (guesses.length > 0) return ["", ...rows(guesses, scene.paint), ""];

    const title =
      options.rounds > 1 ? heading(scene, t.codeOf({ round, rounds: options.rounds })) : [""];
    if (setter === null) return title;
    if (awaitingCode)
      return [...title, `Set a code for ${player(scene, breaker)}. It won't show as you type.`];
    return [
      ...(scene.local.includes(setter) ? [] : title),
      t.codeSet({ name: player(scene, setter) }),
      "",
    ];
  },

  overview: ({ view, paint }) =>
    view.guesses.length > 0 ? rows(view.guesses, paint) : ["No guesses yet."],

  chooseMove(scene, ask) {
    const { awaitingCode, setter, breaker, guesses, options } = scene.view;
    const read =
      (type: Mastermind.Move["type"]) =>
      (line: string): Result<Mastermind.Move> =>
        ok({ type, code: line.normalize("NFKC").replace(/[\s,]/g, "") });
    if (awaitingCode && setter !== null) {
      return ask(`${player(scene, setter)}, your code: `, read("set-code"), { hidden: true });
    }
    const which = `${guesses.length + 1} of ${options.maxGuesses}: `;
    return ask(
      setter === null ? `Guess ${which}` : `${player(scene, breaker)}, guess ${which}`,
      read("guess"),
    );
  },

  confirmation({ code }, { guesses }) {
    const number = guesses.findIndex((guess) => guess.code === code.toUpperCase()) + 1;
    return number > 0 ? `That was guess ${number}. Spend a turn on it again?` : undefined;
  },

  ending(scene, outcome) {
    if (scene.view.options.rounds > 1) return finalScores(scene, outcome, ["guess", "guesses"]);
    // One code leaves no totals to compare.
    return outcome.winners.length > 0 ? [verdict(scene, outcome.winners)] : [];
  },
};

function pegs(code: string, paint: Paint): string {
  return Array.from(code, (letter) =>
    inColour(paint, Mastermind.LETTERS.indexOf(letter), letter),
  ).join(" ");
}

function rows(guesses: readonly Mastermind.Guess[], paint: Paint): string[] {
  return guesses.map(({ code, marks, exact, misplaced }, index) => {
    const number = paint.dim(String(index + 1).padStart(4));
    const counts = `${exact} exact, ${misplaced} misplaced`;
    if (marks) {
      const letters = marks.map((mark, place) => MARKED[mark](itemAt(code, place), paint));
      return `${number}  ${letters.join(" ")}   ${paint.dim(counts)}`;
    }
    const keys = ("●".repeat(exact) + "○".repeat(misplaced)).padEnd(code.length, "·");
    return `${number}  ${pegs(code, paint)}   ${keys}   ${counts}`;
  });
}

function roundResult(scene: Here, round: Mastermind.Round, index: number): string[] {
  const breaker = player(scene, Mastermind.breakerOf(index, scene.names.length));
  return ["", ...rows(round.guesses, scene.paint), "", roundVerdict(round, breaker)];
}
