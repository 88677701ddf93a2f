import { GAMES, itemAt, playServerMove, RESIGN, type GameId, type Seat } from "#rules";
import { allDone } from "../base/tasks.ts";
import { boardId, isDaily, type Board } from "../boards/boards.ts";
import { changeStanding } from "../boards/standings.ts";
import {
  withAverage,
  withBest,
  withDaily,
  withRating,
  type Averaged,
  type Tally,
} from "../boards/tallies.ts";
import { opponentIn, seatsOf, type StoredMatch } from "../matches/match.ts";
import { oldestOpen } from "../matches/pointers.ts";
import type { Store } from "../store/store.ts";
import { boardsFor } from "./eligibility.ts";
import { RANKED_SLOTS } from "./ranked-slot.ts";

/** Adds a finished match to one player's standings. Doing it again changes nothing. */
export async function addToStandings(
  store: Store,
  match: StoredMatch,
  playerId: string,
  hidden: boolean,
): Promise<void> {
  const seat = itemAt(seatsOf(match, playerId), 0);
  await allDone(
    boardsFor(match).map(async (board) => {
      const unfinished =
        board.kind === "average" ? await unfinishedOn(store, board, playerId, match.play.game) : [];
      await changeStanding(store, playerId, board, (standing) => {
        const tally = withMatch(standing, board, match, seat, unfinished);
        return tally === standing && standing.hidden === hidden
          ? standing
          : { ...tally, playerId, board, hidden };
      });
    }),
  );
}

/** A player's open matches for a board, each with the score that resigning would give. */
async function unfinishedOn(
  store: Store,
  board: Board,
  playerId: string,
  game: GameId,
): Promise<Averaged[]> {
  const slot = await store.get(RANKED_SLOTS.at(playerId, game));
  if (slot && !slot.data.isInherited) return [];
  return (await oldestOpen(store, playerId)).flatMap((match) => {
    if (!boardsFor(match).some((each) => boardId(each) === boardId(board))) return [];
    const seat = itemAt(seatsOf(match, playerId), 0);
    const score = playServerMove(match.play, seat, RESIGN).result?.scores[seat];
    return score === undefined ? [] : [{ score, matchId: match.id, startedAt: match.createdAt }];
  });
}

function withMatch(
  tally: Tally | undefined,
  board: Board,
  match: StoredMatch,
  seat: Seat,
  unfinished: readonly Averaged[],
): Tally {
  const { id: matchId, endedAt: at, daily, strengths, play } = match;
  if (at === null || !play.result) throw new Error("Only a finished match can be recorded.");
  const result = { score: itemAt(play.result.scores, seat), matchId, at };
  const { better, averageOf } = GAMES[play.game].ranking;

  if (isDaily(board)) {
    if (daily?.score === undefined) throw new Error("A finished daily has no score.");
    return withDaily(tally, { ...result, score: daily.score }, board, daily.day, play.game);
  }
  if (board.kind === "average" && averageOf) {
    return withAverage(tally, { ...result, startedAt: match.createdAt }, averageOf, unfinished);
  }
  if (!strengths) return withBest(tally, result, better);
  const isAgainstBot = opponentIn(match) !== "people";
  return withRating(tally, { ...result, opponent: itemAt(strengths, 1 - seat), isAgainstBot });
}
