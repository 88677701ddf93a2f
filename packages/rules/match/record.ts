import * as v from "valibot";
import { BOT_LEVELS } from "../bots.ts";
import { OUTCOME_REASONS, type Outcome } from "../game.ts";
import { because, jsonObject, parse } from "../parse.ts";
import type { Result } from "../result.ts";
import { GAME_IDS } from "../titles.ts";
import type { MatchState } from "./match.ts";
import { refuseRecord } from "./record-refusals.ts";
import { commitmentOf } from "./seed.ts";

function hex256(field: "seed" | "earlierSeed" | "salt" | "commitment"): v.GenericSchema<string> {
  const message = because(() => refuseRecord("bad-record/hex", { field }));
  return v.pipe(v.string(), v.regex(/^[0-9a-fA-F]{64}$/, message));
}

function oneOf<const Ids extends readonly string[]>(
  ids: Ids,
  what: "game" | "level" | "reason",
): v.GenericSchema<Ids[number]> {
  const message = because(() => refuseRecord(`bad-record/${what}`, { ids: ids.join(", ") }));
  return v.picklist(ids, message);
}

export const gameIdSchema = oneOf(GAME_IDS, "game");

export const botLevelSchema = oneOf(BOT_LEVELS, "level");

export const outcomeSchema = v.object({
  scores: v.pipe(v.array(v.number()), v.readonly()),
  winners: v.pipe(v.array(v.number()), v.readonly()),
  reason: oneOf(OUTCOME_REASONS, "reason"),
});

export const dailySchema = v.object({
  day: v.string(),
  score: v.optional(v.number()),
  /** Which of the game's ways of scoring a daily applies. Absent for the first. */
  edition: v.optional(v.number()),
});

const carriedDrawSchema = v.object({ lot: v.string(), label: v.string(), count: v.number() });

const dealSchema = v.object({
  kind: v.literal(
    "shared",
    because(() => refuseRecord("bad-record/deal")),
  ),
  from: v.optional(
    v.object({
      seed: hex256("earlierSeed"),
      draws: v.pipe(v.array(carriedDrawSchema), v.readonly()),
      salt: hex256("salt"),
    }),
  ),
});

export const recordSchema = v.object({
  game: gameIdSchema,
  rulesVersion: v.string(),
  options: jsonObject,
  seats: v.array(
    v.object({
      kind: v.optional(v.string()),
      name: v.nullish(v.string()),
      level: v.optional(botLevelSchema),
    }),
  ),
  seed: hex256("seed"),
  commitment: hex256("commitment"),
  moves: v.array(v.object({ id: v.string(), seat: v.number(), move: jsonObject })),
  result: outcomeSchema,
  daily: v.optional(dailySchema),
  deal: v.optional(dealSchema),
  /** For an attempt at a challenge: the score that the player was set to beat. */
  toBeat: v.optional(v.number()),
});

/** All that is needed to replay a finished match and check its dice. */
export type MatchRecord = v.InferOutput<typeof recordSchema>;

export function parseRecord(input: unknown): Result<MatchRecord> {
  return parse(recordSchema, input, "bad-record");
}

export function makeRecord(
  match: Pick<MatchState, "game" | "rulesVersion" | "options" | "seed" | "deal" | "log">,
  result: Outcome,
  seats: MatchRecord["seats"],
): MatchRecord {
  const { game, rulesVersion, options, seed, deal, log } = match;
  const commitment = commitmentOf(seed);
  const record = { game, rulesVersion, options, seats, seed, commitment, moves: [...log], result };
  return deal ? { ...record, deal } : record;
}
