import { hasDeparted, plural, sum, type Seat } from "#rules";
import type { Dictionary } from "#rules/adagrams/dictionary.ts";
import { bestWord, scoreWord } from "#rules/adagrams/index.ts";
import type { Move, ScoredWord, View } from "#rules/adagrams/index.ts";
import type { Chart, Decision, FinishedMatch, Progress, Review } from "../engine.ts";
import { handsDealt, percentage } from "./daily.ts";
import { isCommon, wordsIn, type FoundWord } from "./words.ts";

type Match = FinishedMatch<Move, View>;

/** One hand, as the reviewed seat played it. */
interface Attempt {
  readonly round: number;
  readonly hand: readonly string[];
  /** The move that stands for it: the seat's best word, or else the nearest move. */
  readonly index: number;
  readonly played: ScoredWord | null;
  readonly words: readonly FoundWord[];
}

const WORDS_LISTED = 8;

export function reviewMatch(
  dictionary: Dictionary,
  match: Match,
  seat: Seat,
  onProgress?: Progress,
): Review {
  const attempts = handsFaced(match, seat).map((hand, index, hands) => {
    const attempt = { ...playIn(match, seat, index + 1), hand, words: wordsIn(dictionary, hand) };
    onProgress?.((index + 1) / hands.length);
    return attempt;
  });
  const possible = sum(attempts.map(({ words }) => pointsOf(words[0])));
  const found = possible - sum(attempts.map(costOf));
  const share = `${percentage(found, possible)}%`;
  const perfect = attempts.filter((attempt) => costOf(attempt) === 0).length;
  return {
    summary: `Your words made ${found} of a possible ${plural(possible, "point")}: ${share}. ${worstMiss(attempts)}`,
    figures: [
      { label: "Your best words", value: String(sum(attempts.map((it) => pointsOf(it.played)))) },
      { label: "Best common words", value: String(sum(attempts.map(commonPoints))) },
      { label: "Best possible", value: String(possible) },
      { label: "Share of the best", value: share },
      { label: "Top scores found", value: `${perfect} of ${attempts.length}` },
    ],
    chart: chartOf(attempts),
    decisions: attempts.map(decisionOn),
    estimate: false,
  };
}

/** The others may have played on after this seat left. */
function handsFaced({ moves, view }: Match, seat: Seat): (readonly string[])[] {
  if (!hasDeparted(view, seat) || view.totals.length <= 2) return handsDealt(view);
  const stayed = moves.findLast(({ before }) => !hasDeparted(before, seat));
  return handsDealt(view).slice(0, stayed?.after.round ?? 1);
}

function playIn(match: Match, seat: Seat, round: number): Omit<Attempt, "hand" | "words"> {
  const { moves, forfeits = [] } = match;
  const own = moves.filter((move) => move.seat === seat && move.before.round === round);
  const played = bestWord(
    own.flatMap(({ move, index }) =>
      move.type === "word" ? [{ word: move.word, score: scoreWord(move.word), index }] : [],
    ),
  );
  const inRound = [...moves, ...forfeits].find(({ before }) => before.round === round);
  return { round, played, index: (played ?? own.at(-1) ?? inRound)?.index ?? 0 };
}

function pointsOf(word: ScoredWord | null | undefined): number {
  return word?.score ?? 0;
}

function commonPoints({ words }: Attempt): number {
  return pointsOf(words.find(isCommon));
}

/** With the dictionary turned off, a player can outscore it. */
function costOf({ played, words }: Attempt): number {
  return Math.max(0, pointsOf(words[0]) - pointsOf(played));
}

function show(word: ScoredWord | null | undefined): string {
  return word ? `${word.word} (${word.score})` : "No word";
}

function decisionOn(attempt: Attempt): Decision {
  const { round, hand, index, played, words } = attempt;
  const cost = costOf(attempt);
  const missed = words.filter(({ score }) => score > pointsOf(played));
  const rare = missed.filter((word) => !isCommon(word));
  return {
    index,
    title: `Round ${round}: ${hand.join("")}`,
    played: show(played),
    best: show(cost > 0 ? words[0] : played),
    cost,
    verdict: cost > 0 ? `Missed ${plural(cost, "point")}` : "No word in the dictionary scores more",
    estimate: false,
    notes: [
      ...listing("Common words missed", missed.filter(isCommon)),
      ...listing("Rarer words missed", rare),
      ...(cost > 0 && rare.length === missed.length ? ["No common word scores more."] : []),
      `The hand spells ${plural(words.length, "word")}.`,
    ],
  };
}

function listing(heading: string, words: readonly ScoredWord[]): string[] {
  if (words.length === 0) return [];
  const more = words.length > WORDS_LISTED ? ` and ${words.length - WORDS_LISTED} more` : "";
  return [`${heading}: ${words.slice(0, WORDS_LISTED).map(show).join(", ")}${more}.`];
}

function worstMiss(attempts: readonly Attempt[]): string {
  const worst = attempts.toSorted((a, b) => costOf(b) - costOf(a))[0];
  return worst && costOf(worst) > 0
    ? `The biggest miss was ${show(worst.words[0])} in round ${worst.round}.`
    : "You missed nothing better.";
}

function chartOf(attempts: readonly Attempt[]): Chart {
  return {
    title: "Your best word in each round, beside what the hand held",
    xLabel: "Round",
    yLabel: "Points",
    labels: attempts.map(({ round }) => String(round)),
    series: [
      { name: "Your word", values: attempts.map(({ played }) => pointsOf(played)) },
      { name: "Best common word", values: attempts.map(commonPoints) },
      { name: "Best word", values: attempts.map(({ words }) => pointsOf(words[0])) },
    ],
  };
}
