import * as v from "valibot";
import { BOT_LEVELS } from "../bots.ts";
import { OUTCOME_REASONS, type Outcome } from "../game.ts";
import { jsonObject, parse } from "../parse.ts";
import type { Result } from "../result.ts";
import { GAME_IDS } from "../titles.ts";
import type { MatchState } from "./match.ts";
import { commitmentOf } from "./seed.ts";

const hex256 = (name: string): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(/^[0-9a-fA-F]{64}$/, `The ${name} must be 64 hex digits.`));

export const gameIdSchema = v.picklist(GAME_IDS, `The games are ${GAME_IDS.join(", ")}.`);

export const botLevelSchema = v.picklist(BOT_LEVELS, `A bot is ${BOT_LEVELS.join(", ")}.`);

export const outcomeSchema = v.object({
  scores: v.pipe(v.array(v.number()), v.readonly()),
  winners: v.pipe(v.array(v.number()), v.readonly()),
  reason: v.picklist(OUTCOME_REASONS, `A match ends as ${OUTCOME_REASONS.join(", ")}.`),
});

export const dailySchema = v.object({
  day: v.string(),
  score: v.optional(v.number()),
  /** Which of the game's ways of scoring a daily applies. Absent for the first. */
  edition: v.optional(v.number()),
});

const carriedDrawSchema = v.object({ lot: v.string(), label: v.string(), count: v.number() });

const dealSchema = v.object({
  kind: v.literal("shared", 'The only kind of deal is "shared".'),
  from: v.optional(
    v.object({
      seed: hex256("earlier game's seed"),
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
