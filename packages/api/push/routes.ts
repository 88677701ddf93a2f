import { route } from "../route.ts";
import { pushSchema, subscriptionSchema } from "./schemas.ts";

export const PUSH_ROUTES = {
  pushSettings: route("GET /api/me/push", {
    summary: "The site's push key, and the caller's devices",
    reply: pushSchema,
  }),
  subscribe: route("POST /api/me/push", {
    summary: "Add, change or remove a device that takes pushes",
    body: subscriptionSchema,
    reply: pushSchema,
  }),
};
