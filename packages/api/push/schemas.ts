import * as v from "valibot";
import { wholeNumber } from "#rules/parse.ts";

const reminderSchema = v.object({
  hour: wholeNumber("The reminder's hour", 0, 23),
  /** Such as "Europe/London". */
  timeZone: v.pipe(v.string(), v.maxLength(64, "A time zone's name has at most 64 characters.")),
});

const choiceSchema = v.object({
  endpoint: v.pipe(v.string(), v.maxLength(1024, "A push address has at most 1,024 characters.")),
  /** Whether to be told of moves, invitations, rematches and clocks. */
  games: v.boolean(),
  /** When to be reminded of the daily, if at all. */
  reminder: v.nullable(reminderSchema),
});

/** A browser's own `PushSubscription`, and what it wants. Wanting nothing removes it. */
export const subscriptionSchema = v.object({
  ...choiceSchema.entries,
  keys: v.object({ p256dh: v.string(), auth: v.string() }),
  /** The site's address, which a push service may use to reach its owner. */
  site: v.optional(v.pipe(v.string(), v.maxLength(300, "A site's address is too long."))),
});
export type SubscriptionRequest = v.InferOutput<typeof subscriptionSchema>;

export const subscriptionsSchema = v.array(choiceSchema);

export const pushSchema = v.object({
  /** The site's public key, for `PushManager.subscribe`. */
  key: v.string(),
  subscriptions: subscriptionsSchema,
});
export type PushSettings = v.InferOutput<typeof pushSchema>;
