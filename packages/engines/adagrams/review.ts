import { hasDeparted, sum, type BotLevel, type Seat } from "#rules";
import type { Dictionary } from "#rules/adagrams/dictionary.ts";
import { bestWord, inTiles, languageOf, scoreIn } from "#rules/adagrams/index.ts";
import type { Move, ScoredWord, View, WordLanguage } from "#rules/adagrams/index.ts";
import type { FinishedMatch, Progress } from "../engine.ts";
import { bestMomentOf } from "../findings.ts";
import { skillOf, type BotLosses } from "../skill.ts";
import { shortfallOf } from "./bots.ts";
import { handsDealt } from "./daily.ts";
import type { AdagramsFindings, RoundChoice, RoundFacts } from "./facts.ts";
import { luckIn } from "./luck.ts";
import { oversightIn } from "./oversights.ts";
import { appraise, overPar, parAmong, pointsOf, shareOfPar } from "./par.ts";
import { isCommon, wordsIn, type FoundWord } from "./words.ts";

type Match = FinishedMatch<Move, View>;

/** Some pars are far harder to find than others, so the bots are measured on the same hands. */
function botLossesFor(hands: readonly (readonly FoundWord[])[]): BotLosses {
  const shortBy = (level: BotLevel): number =>
    sum(hands.map((words) => shortfallOf(level, words, pointsOf(parAmong(words)))));
  // Half a point a hand keeps the levels apart, even where every bot would find par.
  const gap = hands.length / 2;
  const hard = Math.max(shortBy("hard"), gap);
  const medium = Math.max(shortBy("medium"), hard + gap);
  return { hard, medium, easy: Math.max(shortBy("easy"), medium + gap) };
}

export function findingsOf(
  dictionary: Dictionary,
  match: Match,
  seat: Seat,
  onProgress?: Progress,
): AdagramsFindings {
  const { language } = dictionary;
  const rounds = handsFaced(match, seat)
    .map((hand, at) => ({ round: at + 1, hand }))
    .slice(firstRoundIn(match) - 1)
    .map(({ round, hand }, at, all) => {
      const words = wordsIn(dictionary, hand);
      onProgress?.((at + 1) / all.length);
      return { words, choice: choiceIn(match, seat, { round, language, hand }, words) };
    });
  const choices = rounds.map(({ choice }) => choice);
  const judged = rounds.filter(({ choice }) => choice.facts.isJudged);
  const pars = judged.map(({ choice }) => pointsOf(choice.facts.par));
  const points = sum(judged.map(({ choice }) => pointsOf(choice.facts.played)));
  const par = sum(pars);
  const share = shareOfPar(points, par);
  const shortfall = sum(choices.map(({ cost }) => cost));
  const botLosses = botLossesFor(judged.map(({ words }) => words));
  const isJudged = judged.length > 0 && match.moves.some((move) => move.seat === seat);
  return {
    choices,
    facts: { points, par, share },
    skill: isJudged ? (points === 0 ? 0 : skillOf(shortfall, botLosses)) : null,
    luck: isJudged ? luckIn(pars, language) : null,
    bestMoment: bestMomentOf(
      choices,
      ({ facts }) => pointsOf(facts.played) / Math.max(pointsOf(facts.par), 1),
    ),
    estimate: false,
  };
}

function choiceIn(
  match: Match,
  seat: Seat,
  dealt: Pick<RoundFacts, "round" | "language" | "hand">,
  words: readonly FoundWord[],
): RoundChoice {
  const { index, played } = playIn(match, seat, dealt.round);
  const found = { ...dealt, played, ...holdings(words, played, dealt.language) };
  const isJudged = hadItsGo(match, seat, dealt.round) || (played !== null && overPar(found) >= 0);
  return {
    index,
    cost: isJudged ? Math.max(0, -overPar(found)) : 0,
    estimate: false,
    oversight: isJudged ? oversightIn(found) : null,
    facts: { ...found, isJudged },
  };
}

/** Whether the seat finished with a hand: it said so, used up its time, or left after a word. */
function hadItsGo({ moves, forfeits = [] }: Match, seat: Seat, round: number): boolean {
  return [...moves, ...forfeits].some(
    ({ seat: mover, move: { type }, before }) =>
      mover === seat &&
      before.round === round &&
      (type === "done" || type === "timeout" || (type === "resign" && before.words.length > 0)),
  );
}

/** A game that is tried again may start in a later round. */
function firstRoundIn({ moves, forfeits = [], view }: Match): number {
  return Math.min(view.round, ...[...moves, ...forfeits].map(({ before }) => before.round));
}

function holdings(
  words: readonly FoundWord[],
  played: ScoredWord | null,
  language: WordLanguage,
): Omit<RoundFacts, "round" | "language" | "hand" | "played" | "isJudged"> {
  return {
    ...appraise(words, language),
    best: words[0] ?? null,
    missed: words.filter((word) => isCommon(word) && word.score > pointsOf(played)),
    words: words.length,
  };
}

/** The others may have played on after this seat left. */
function handsFaced(match: Match, seat: Seat): (readonly string[])[] {
  const { moves, view } = match;
  if (!hasDeparted(view, seat) || view.totals.length <= 2) return handsDealt(view);
  const stayed = moves.findLast(({ before }) => !hasDeparted(before, seat));
  return handsDealt(view).slice(0, stayed?.after.round ?? firstRoundIn(match));
}

/** The seat's best word of a round, and the move that stands for the round: that, or the nearest. */
function playIn(
  match: Match,
  seat: Seat,
  round: number,
): { index: number; played: ScoredWord | null } {
  const { moves, forfeits = [] } = match;
  const language = languageOf(match.view.options);
  const scored = (typed: string): ScoredWord => {
    const word = inTiles(typed, language);
    return { word, score: scoreIn(language, word) };
  };
  const own = moves.filter((move) => move.seat === seat && move.before.round === round);
  const played = bestWord(
    own.flatMap(({ move, index, before }, at) => [
      // In a round that is tried again from its middle, the words before that still stand.
      ...(at === 0 ? before.words : []).map((given) => ({ ...given, index })),
      ...(move.type === "word" ? [{ ...scored(move.word), index }] : []),
    ]),
  );
  const inRound = [...moves, ...forfeits].find(({ before }) => before.round === round);
  return {
    index: (played ?? own.at(-1) ?? inRound)?.index ?? 0,
    played: played && { word: played.word, score: played.score },
  };
}
