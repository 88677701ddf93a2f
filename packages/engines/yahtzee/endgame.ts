// The exact chance of winning between two sheets, each played to win. A tie counts half. A score to
// beat is a sheet that is full.
import { createMemo } from "../memo.ts";
import { gainOf, stateAfter } from "./entries.ts";
import { FULL_STATE, isFull, simplest, STATE_LIMIT, type State } from "./state.ts";
import { worthOfTurn } from "./turn.ts";

/** More than any sheet can lead or trail by. */
const LEAD_LIMIT = 2048;

const known = createMemo<number>(100_000);

/** For a player who has just scored, and leads by so many points. The rival is next to throw. */
export function exactChance(own: State, rival: State, lead: number): number {
  if (!isFull(rival)) return 1 - chanceToThrow(simplest(rival), simplest(own), -lead);
  if (!isFull(own)) return chanceToThrow(simplest(own), FULL_STATE, lead);
  return (1 + Math.sign(lead)) / 2;
}

function chanceToThrow(own: State, rival: State, lead: number): number {
  const key = (own * STATE_LIMIT + rival) * 2 * LEAD_LIMIT + LEAD_LIMIT + lead;
  return known(key, () =>
    worthOfTurn(own, (entry) =>
      exactChance(stateAfter(own, entry), rival, lead + gainOf(own, entry)),
    ),
  );
}
