import { hasDeparted, sum, type BotLevel, type Seat } from "#rules";
import type { Dictionary } from "#rules/adagrams/dictionary.ts";
import { bestWord, scoreWord } from "#rules/adagrams/index.ts";
import type { Move, ScoredWord, View } from "#rules/adagrams/index.ts";
import type { FinishedMatch, Progress } from "../engine.ts";
import { bestMomentOf } from "../findings.ts";
import { skillOf, type BotLosses } from "../skill.ts";
import { shortfallOf } from "./bots.ts";
import { handsDealt } from "./daily.ts";
import type { AdagramsFindings, RoundChoice, RoundFacts } from "./facts.ts";
import { luckIn } from "./luck.ts";
import { oversightIn } from "./oversights.ts";
import { appraise, overPar, pointsOf, shareOfPar } from "./par.ts";
import { isCommon, wordsIn, type FoundWord } from "./words.ts";

type Match = FinishedMatch<Move, View>;

/** Some pars are far harder to find than others, so the bots are measured on the same hands. */
function botLossesFor(hands: readonly (readonly FoundWord[])[]): BotLosses {
  const shortBy = (level: BotLevel): number =>
    sum(hands.map((words) => shortfallOf(level, words, pointsOf(appraise(words).par))));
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
  const hands = handsFaced(match, seat).map((hand) => ({ hand, words: wordsIn(dictionary, hand) }));
  const choices = hands.map(({ hand, words }, at): RoundChoice => {
    const { index, played } = playIn(match, seat, at + 1);
    const facts = { round: at + 1, hand, played, ...holdings(words, played) };
    const cost = Math.max(0, -overPar(facts));
    onProgress?.((at + 1) / hands.length);
    return { index, cost, estimate: false, oversight: oversightIn(facts), facts };
  });
  const points = sum(choices.map(({ facts }) => pointsOf(facts.played)));
  const par = sum(choices.map(({ facts }) => pointsOf(facts.par)));
  const share = shareOfPar(points, par);
  const shortfall = sum(choices.map(({ cost }) => cost));
  const botLosses = botLossesFor(hands.map(({ words }) => words));
  const isJudged = match.moves.some((move) => move.seat === seat);
  return {
    choices,
    facts: { points, par, share },
    skill: isJudged ? (points === 0 ? 0 : skillOf(shortfall, botLosses)) : null,
    luck: isJudged ? luckIn(choices.map(({ facts }) => pointsOf(facts.par))) : null,
    bestMoment: bestMomentOf(
      choices,
      ({ facts }) => pointsOf(facts.played) / Math.max(pointsOf(facts.par), 1),
    ),
    estimate: false,
  };
}

function holdings(
  words: readonly FoundWord[],
  played: ScoredWord | null,
): Omit<RoundFacts, "round" | "hand" | "played"> {
  return {
    ...appraise(words),
    best: words[0] ?? null,
    missed: words.filter((word) => isCommon(word) && word.score > pointsOf(played)),
    words: words.length,
  };
}

/** The others may have played on after this seat left. */
function handsFaced({ moves, view }: Match, seat: Seat): (readonly string[])[] {
  if (!hasDeparted(view, seat) || view.totals.length <= 2) return handsDealt(view);
  const stayed = moves.findLast(({ before }) => !hasDeparted(before, seat));
  return handsDealt(view).slice(0, stayed?.after.round ?? 1);
}

/** The seat's best word of a round, and the move that stands for the round: that, or the nearest. */
function playIn(
  match: Match,
  seat: Seat,
  round: number,
): { index: number; played: ScoredWord | null } {
  const { moves, forfeits = [] } = match;
  const own = moves.filter((move) => move.seat === seat && move.before.round === round);
  const played = bestWord(
    own.flatMap(({ move, index }) =>
      move.type === "word" ? [{ word: move.word, score: scoreWord(move.word), index }] : [],
    ),
  );
  const inRound = [...moves, ...forfeits].find(({ before }) => before.round === round);
  return {
    index: (played ?? own.at(-1) ?? inRound)?.index ?? 0,
    played: played && { word: played.word, score: played.score },
  };
}
