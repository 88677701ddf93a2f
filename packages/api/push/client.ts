import type { Methods } from "../transport.ts";
import type { SubscriptionRequest } from "./schemas.ts";

export const pushMethods = ((call) => ({
  pushSettings: () => call("GET /api/me/push"),
  /** A subscription that wants nothing is removed. */
  subscribe: (subscription: SubscriptionRequest) =>
    call("POST /api/me/push", { body: subscription }),
})) satisfies Methods;
