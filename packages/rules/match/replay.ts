import type { Outcome } from "../game.ts";
import { ok, type Refused, type Result } from "../result.ts";
import { excerpt } from "../text.ts";
import { seedFrom } from "./deal.ts";
import { rulesVersionFor, startMatch, type MatchState } from "./match.ts";
import {
  appendMove,
  CLOSE,
  hasType,
  isServerMove,
  MOVE_ID,
  parseMove,
  serverMoveId,
  TIMEOUT,
} from "./moves.ts";
import { refuseRecord } from "./record-refusals.ts";
import type { MatchRecord } from "./record.ts";
import { commitmentOf } from "./seed.ts";

/** The match at its start and after each move, or the first move that can't have been played. */
export function replay(record: MatchRecord): Result<MatchState[]> {
  const { game, options, seed, deal, seats, rulesVersion } = record;
  if (rulesVersion !== rulesVersionFor(deal)) {
    return refuseRecord("unknown-rules", { version: excerpt(rulesVersion) });
  }
  const started = startMatch({ game, options, seed, deal, seatCount: seats.length });
  if (!started.ok) return started;

  let match = started.value;
  const positions = [match];
  for (const [index, recorded] of record.moves.entries()) {
    const next = replayMove(match, recorded);
    if (!next.ok) return wrongMove(index, next);
    match = next.value;
    positions.push(match);
  }
  return ok(positions);
}

/** Checks the seed against its commitment, every move against the rules, and then the result. */
export function verifyRecord(record: MatchRecord): Result<Outcome> {
  if (commitmentOf(record.seed) !== record.commitment.toLowerCase()) {
    return refuseRecord("wrong-commitment/seed");
  }
  if (record.deal?.from && seedFrom(record.deal.from) !== record.seed.toLowerCase()) {
    return refuseRecord("wrong-commitment/draws");
  }
  // A bot's move with an id of the server's choosing would let it choose that bot's dice.
  const steered = record.moves.findIndex(
    (move) => record.seats[move.seat]?.kind === "bot" && !isServerMove(move),
  );
  const positions = replay(
    steered === -1 ? record : { ...record, moves: record.moves.slice(0, steered) },
  );
  if (!positions.ok) return positions;
  if (steered !== -1) return wrongMove(steered, refuseRecord("bad-move-id/bot"));

  const replayed =
    record.result.reason === "cancelled" && record.moves.length === 0
      ? CANCELLED
      : positions.value.at(-1)?.result;
  if (!replayed) return refuseRecord("wrong-result/unfinished");
  const [found, claimed] = [describe(replayed), describe(record.result)];
  if (JSON.stringify(found) === JSON.stringify(claimed)) return ok(replayed);
  return refuseRecord("wrong-result/outcome", {
    ...found,
    claimedScores: claimed.scores,
    claimedWinners: claimed.winners,
    claimedReason: claimed.reason,
  });
}

/** The result of a match that never started. */
export const CANCELLED: Outcome = { scores: [], winners: [], reason: "cancelled" };

function replayMove(
  match: MatchState,
  { id, seat, move }: MatchRecord["moves"][number],
): Result<MatchState> {
  const byServer = isServerMove({ id });
  const hasRightId = byServer
    ? id === serverMoveId(match)
    : MOVE_ID.test(id) && !match.log.some((logged) => logged.id === id);
  if (!hasRightId) return refuseRecord("bad-move-id/recorded", { id: excerpt(id) });

  const serversOwn = byServer && [TIMEOUT, CLOSE].find(({ type }) => hasType(move, type));
  const parsed = serversOwn ? ok(serversOwn) : parseMove(match, move);
  return parsed.ok ? appendMove(match, { id, seat, move: parsed.value }) : parsed;
}

function wrongMove(index: number, { refusal }: Refused): Refused {
  return refuseRecord("wrong-move", { move: index + 1, why: refusal.detail });
}

/** As a record's file writes it. */
function describe({ scores, winners, reason }: Outcome): Record<keyof Outcome, string> {
  return { scores: scores.join(", "), winners: winners.join(", "), reason };
}
