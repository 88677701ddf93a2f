import { loadEngineFor } from "#engines";
import {
  dealFrom,
  freshDeal,
  GAMES,
  randomStream,
  startMatch,
  type GameId,
  type MatchSetup,
} from "#rules";
import { accept, problem } from "../base/problem.ts";
import { newSeed } from "../matches/lobby.ts";
import { botsIn, peopleIn, type StoredMatch } from "../matches/match.ts";
import { policyOf } from "../matches/policy.ts";
import type { Terms } from "./challenge.ts";

const needsOpponent = (game: GameId): boolean => GAMES[game].seats.min > 1;

/** A fresh deal of the kind that the game's daily is. */
export async function dailyTerms(game: GameId): Promise<Terms> {
  const shared = freshDeal(newSeed());
  const { daily } = await loadEngineFor(game);
  const { options, bots } = daily.deal(randomStream(shared.seed, "daily"));
  return checked({ ...shared, game, options, bots, isPuzzle: needsOpponent(game) });
}

/** A game that can't be played alone deals a puzzle, unless the options say what to play. */
export async function freshTerms(game: GameId, options: object = {}): Promise<Terms> {
  if (!needsOpponent(game)) {
    return checked({ ...freshDeal(newSeed()), game, options, bots: [null], isPuzzle: false });
  }
  const puzzle = await dailyTerms(game);
  const hasOptions = Object.keys(options).length > 0;
  return hasOptions ? checked({ ...puzzle, options, isPuzzle: false }) : puzzle;
}

/** With more seats than the game needs, others' choices would change what the player is dealt. */
export function termsFrom(source: StoredMatch): Terms {
  const { seats, play } = source;
  const { game, options, log } = play;
  const bots = botsIn(source);
  if (peopleIn(source) > 1 || seats.length > GAMES[game].seats.min) throw problem("not-solo");
  if (log.length === 0) throw problem("match-not-over/challenge");
  const isPuzzle = policyOf(source).scoring === "daily" && needsOpponent(game);
  return { ...dealFrom(play, newSeed()), game, options, bots, isPuzzle };
}

/** The options, with their defaults. A board that is already won would give points for nothing. */
export function playableOptions(setup: MatchSetup): object {
  const { options, result } = accept(startMatch(setup));
  if (result) throw problem("already-over");
  return options;
}

function checked(terms: Terms): Terms {
  return { ...terms, options: playableOptions({ ...terms, seatCount: terms.bots.length }) };
}
