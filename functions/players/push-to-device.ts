import { SECOND } from "../base/time.ts";
import { sendPush, type Push, type PushOutcome } from "../platform/push.ts";
import type { Services } from "../platform/services.ts";
import type { Player } from "./player.ts";
import { changeSubscription, type Subscription } from "./subscriptions.ts";

const RETRY_AFTER_FAILURE = 60 * SECOND;

/** Sends to one of a player's devices. Gives the time at which to try again, if it should be. */
export async function pushToDevice(
  services: Services,
  player: Pick<Player, "id" | "tokens">,
  subscription: Subscription,
  push: Push,
): Promise<number | undefined> {
  const { store, now, log } = services;
  const { endpoint, token, pausedUntil = 0 } = subscription;
  if (pausedUntil > now()) return pausedUntil;

  const outcome: PushOutcome = player.tokens.includes(token)
    ? await sendPush(services, subscription, push)
    : { is: "gone" };
  log.info("Pushed", { outcome: outcome.is, service: new URL(endpoint).host });
  if (outcome.is === "gone") await changeSubscription(store, player.id, endpoint, () => undefined);
  if (outcome.is !== "throttled")
    return outcome.is === "failed" ? now() + RETRY_AFTER_FAILURE : undefined;

  const { until } = outcome;
  await changeSubscription(store, player.id, endpoint, (each) => ({ ...each, pausedUntil: until }));
  return until;
}
