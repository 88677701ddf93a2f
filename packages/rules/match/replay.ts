import type { Outcome } from "../game.ts";
import { ok, refuse, type Refused, type Result } from "../result.ts";
import { quote } from "../text.ts";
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
import type { MatchRecord } from "./record.ts";
import { commitmentOf } from "./seed.ts";

/** The match at its start and after each move, or the first move that can't have been played. */
export function replay(record: MatchRecord): Result<MatchState[]> {
  const { game, options, seed, deal, seats, rulesVersion } = record;
  if (rulesVersion !== rulesVersionFor(deal)) {
    return refuse("unknown-rules", `This program doesn't know rules ${quote(rulesVersion)}.`);
  }
  const started = startMatch({ game, options, seed, deal, seatCount: seats.length });
  if (!started.ok) return started;

  let match = started.value;
  const positions = [match];
  for (const [index, recorded] of record.moves.entries()) {
    const next = replayMove(match, recorded);
    if (!next.ok) return wrongMove(index, next.refusal.detail);
    match = next.value;
    positions.push(match);
  }
  return ok(positions);
}

/** Checks the seed against its commitment, every move against the rules, and then the result. */
export function verifyRecord(record: MatchRecord): Result<Outcome> {
  if (commitmentOf(record.seed) !== record.commitment.toLowerCase()) {
    return refuse("wrong-commitment", "The seed is not the one that was committed to.");
  }
  if (record.deal?.from && seedFrom(record.deal.from) !== record.seed.toLowerCase()) {
    return refuse("wrong-commitment", "The draws carried over are not those committed to.");
  }
  // A bot's move with an id of the server's choosing would let it choose that bot's dice.
  const steered = record.moves.findIndex(
    (move) => record.seats[move.seat]?.kind === "bot" && !isServerMove(move),
  );
  const positions = replay(
    steered === -1 ? record : { ...record, moves: record.moves.slice(0, steered) },
  );
  if (!positions.ok) return positions;
  if (steered !== -1) return wrongMove(steered, "A bot can't choose its move's id.");

  const replayed =
    record.result.reason === "cancelled" && record.moves.length === 0
      ? CANCELLED
      : positions.value.at(-1)?.result;
  if (!replayed) return refuse("wrong-result", "The moves stop before the game is over.");
  if (describe(replayed) !== describe(record.result)) {
    const detail = `The moves give ${describe(replayed)}, but the record says ${describe(record.result)}.`;
    return refuse("wrong-result", detail);
  }
  return ok(replayed);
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
  if (!hasRightId) return refuse("bad-move-id", `It can't have had the id ${quote(id)}.`);

  const serversOwn = byServer && [TIMEOUT, CLOSE].find(({ type }) => hasType(move, type));
  const parsed = serversOwn ? ok(serversOwn) : parseMove(match, move);
  return parsed.ok ? appendMove(match, { id, seat, move: parsed.value }) : parsed;
}

function wrongMove(index: number, why: string): Refused {
  return refuse("wrong-move", `Move ${index + 1} is wrong: ${why}`);
}

function describe({ scores, winners, reason }: Outcome): string {
  return `scores [${scores.join(", ")}] and winners [${winners.join(", ")}] (${reason})`;
}
