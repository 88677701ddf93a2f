import { parText } from "#engines/adagrams/par-wording.ts";
import { longWordTip, roundVerdict, tieText } from "#messages/adagrams.ts";
import { Adagrams, itemAt, ok, range, type RefusalCode } from "#rules";
import { dictionaryHint, wordsAre } from "#text/adagrams-board";
import { columns } from "../../screen/text.ts";
import { finalScores, heading, player } from "../common.ts";
import type { Scene, Screen } from "../game.ts";
import { plural } from "../../screen/plural.ts";

type Here = Scene<Adagrams.View>;

const { inTiles, languageOf, WORDS_PER_ROUND } = Adagrams;

/** In place of the refusals that name the word, for a screen that the other players can see. */
const WITHOUT_THE_WORD: Partial<Record<RefusalCode, string>> = {
  "word-repeated": "You have already played that this round.",
  "not-a-word": "That is not in the dictionary.",
};

export const screen: Screen<Adagrams.View, Adagrams.Move> = {
  instructions: [
    `Type up to ${WORDS_PER_ROUND} words, one to a line, and then an empty line when you are done.`,
    `Only your best word counts. ${longWordTip()}`,
  ],

  hasPrivateTurns: true,

  opening({ view }) {
    const language = languageOf(view.options);
    return language === "en" ? [] : [`${wordsAre({ language })} ${dictionaryHint({ language })}`];
  },

  async news(scene, before) {
    const { view, seat, paint } = scene;
    const closed = range(view.past.length).slice(before.view.past.length);
    if (closed.length > 0) {
      return (await Promise.all(closed.map((index) => roundResult(scene, index)))).flat();
    }
    if (seat !== before.seat) return [];

    const best = Adagrams.bestWord(view.words);
    return view.words.slice(before.view.words.length).map((played) => {
      const note = played === best && view.words.length > 1 ? ", your best so far" : "";
      const said = scene.canShowSecrets
        ? `${paint.bold(played.word)}, ${points(played)}${note}`
        : "Taken";
      return `${paint.green("✓")} ${said}`;
    });
  },

  draw(scene) {
    const { round, options, hand, words } = scene.view;
    const whose =
      scene.seat !== null && scene.local.length > 1 ? ` · ${player(scene, scene.seat)}` : "";
    const played =
      words.length > 0 && scene.canShowSecrets ? [`Your words: ${wordList(words)}`] : [];
    return [
      ...heading(scene, `Round ${round} of ${options.rounds}${whose}`),
      ...tiles(scene, hand),
      ...played,
    ];
  },

  lastCall: (word) => ({ type: "word", word }),

  chooseMove({ view, canShowSecrets }, ask) {
    const prompt =
      view.words.length < WORDS_PER_ROUND
        ? `Word ${view.words.length + 1}`
        : "That's all. Press Enter";
    return ask<Adagrams.Move>(
      `${view.hand.join(" ")} · ${prompt}: `,
      (line) =>
        ok(
          line === ""
            ? { type: "done" }
            : { type: "word", word: inTiles(line, languageOf(view.options)) },
        ),
      { hidden: !canShowSecrets },
    );
  },

  explain: ({ code, detail }, { canShowSecrets }) =>
    canShowSecrets ? detail : (WITHOUT_THE_WORD[code] ?? detail),

  ending: (scene, outcome) => finalScores(scene, outcome, ["point"]),
};

function points({ score }: Adagrams.ScoredWord): string {
  return plural(score, "point");
}

function wordList(words: readonly Adagrams.ScoredWord[]): string {
  return words
    .toSorted(Adagrams.compareWords)
    .map(({ word, score }) => `${word} ${score}`)
    .join(", ");
}

function tiles({ paint, view }: Here, hand: readonly string[]): string[] {
  const row = (draw: (letter: string) => string): string =>
    `  ${hand.map(draw).join("")}`.trimEnd();
  const worth = (letter: string): number => Adagrams.tileValue(letter, languageOf(view.options));
  const side = paint.yellow("│");
  return [
    row(() => paint.yellow("┌───┐")),
    row((letter) => `${side} ${paint.bold(letter)} ${side}`),
    row(() => paint.yellow("└───┘")),
    paint.dim(row((letter) => `${String(worth(letter)).padStart(3)}  `)),
  ];
}

async function againstPar({ view }: Here, { hand, winner }: Adagrams.Round): Promise<string> {
  const { load } = await import("#engines/adagrams/index.ts");
  const engine = await load();
  await engine.prepare?.(view);
  return parText(engine.appraise(hand, languageOf(view.options)), winner);
}

async function roundResult(scene: Here, index: number): Promise<string[]> {
  const { view, names } = scene;
  const round = itemAt(view.past, index);
  const { hand, words } = round;
  const players = names.map((_, seat) => player(scene, seat));
  const bySeat = players.map((name, seat) => {
    const own = words.filter((word) => word.seat === seat);
    return `  ${name}: ${wordList(own) || "no word"}`;
  });
  const totals = view.totals.map((total, seat) => [player(scene, seat), String(total)]);
  const goesOn = index === view.past.length - 1 && view.past.length < view.round;
  return [
    "",
    `Round ${index + 1}, from ${hand.join(" ")}:`,
    ...bySeat,
    ...(view.options.scoring === "everyone" ? ["Everyone scores their own best word."] : []),
    roundVerdict(round, index + 1, players, view.options),
    ...[tieText(round, view.options)].filter(Boolean),
    ...(names.length === 1 && view.options.dictionary ? [await againstPar(scene, round)] : []),
    ...(goesOn ? ["", "Totals so far:", ...columns(totals, "lr")] : []),
  ];
}
