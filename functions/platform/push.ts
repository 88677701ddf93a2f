// Web Push: the site's keys, which addresses it will post to, and one post.
import { ECDH } from "node:crypto";
import type { VapidKeys } from "web-push";
import type { SubscriptionRequest } from "#api";
import { digest } from "../base/ids.ts";
import { DAY, SECOND } from "../base/time.ts";
import type { Address } from "../store/store.ts";
import { update } from "../store/update.ts";
import type { Services } from "./services.ts";

/** Its `site` is an HTTPS origin, or is left out. */
export type PushTarget = Pick<SubscriptionRequest, "endpoint" | "keys" | "site">;

export interface Push {
  readonly message: object;
  /** Of two undelivered pushes with one topic, the push service keeps the later. */
  readonly topic: string;
  readonly secondsToLive: number;
}

export type PushOutcome =
  | { readonly is: "sent" | "gone" | "refused" | "failed" }
  | { readonly is: "throttled"; readonly until: number };

/** Chrome's and its relatives', Firefox's, Safari's and Edge's. */
const PUSH_HOSTS =
  /^(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|[a-z\d-]+\.(push\.apple|notify\.windows)\.com)$/;

/** A push must name someone to contact, and a site at home has no address to give. */
const NO_CONTACT = "mailto:parlour@example.com";

const POST_TIMEOUT_MS = 5 * SECOND;
const USUAL_THROTTLE = 60 * SECOND;

const KEYS: Address<VapidKeys> = { pk: "push", sk: "keys" };

/** Made by whoever first needs them, and kept: new ones would end every subscription. */
export async function pushKeys({ store }: Services): Promise<VapidKeys> {
  const make = async (): Promise<VapidKeys> => (await import("web-push")).generateVAPIDKeys();
  return (await update(store, KEYS, (keys) => keys ?? make())).after;
}

export function isPushService(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, host, username, password } = new URL(address);
  return protocol === "https:" && PUSH_HOSTS.test(host) && username + password === "";
}

export function areValidKeys({ p256dh, auth }: PushTarget["keys"]): boolean {
  if (!/^[\w-]{87}$/.test(p256dh) || !/^[\w-]{22}$/.test(auth)) return false;
  try {
    ECDH.convertKey(p256dh, "prime256v1", "base64url");
    return true;
  } catch {
    return false;
  }
}

export async function sendPush(
  services: Services,
  { endpoint, keys, site }: PushTarget,
  { message, topic, secondsToLive }: Push,
): Promise<PushOutcome> {
  const [{ generateRequestDetails }, siteKeys] = await Promise.all([
    import("web-push"),
    pushKeys(services),
  ]);
  const { headers, body } = generateRequestDetails({ endpoint, keys }, JSON.stringify(message), {
    vapidDetails: { subject: site ?? NO_CONTACT, ...siteKeys },
    TTL: secondsToLive,
    // The push service can read a topic, and a match's id is its invitation.
    topic: digest(topic).slice(0, 32),
  });
  try {
    const response = await services.postPush(endpoint, {
      method: "POST",
      headers,
      body: new Uint8Array(body),
      redirect: "manual",
      signal: AbortSignal.timeout(POST_TIMEOUT_MS),
    });
    await response.body?.cancel();
    return outcomeOf(response, services.now());
  } catch {
    // The error could quote the address, which is a secret of the player's.
    return { is: "failed" };
  }
}

function outcomeOf({ ok, status, headers }: Response, now: number): PushOutcome {
  if (ok) return { is: "sent" };
  if (status === 404 || status === 410) return { is: "gone" };
  if (status !== 429) return { is: status >= 500 ? "failed" : "refused" };
  const after = headers.get("retry-after") ?? "";
  const until = /^\d+$/.test(after) ? now + Number(after) * SECOND : Date.parse(after);
  return {
    is: "throttled",
    until: until > now ? Math.min(until, now + DAY) : now + USUAL_THROTTLE,
  };
}
