// Safari deletes a site's script storage after a week without a visit, but keeps a cookie that the
// server set. This one holds the device's token, and is sent only to the routes that keep it.
import { PLAYER_ROUTES } from "#api/players/routes.ts";
import { DAY, SECOND } from "../base/time.ts";
import type { HttpEvent } from "./messages.ts";

export interface SessionCookie {
  /** Empty if the browser sent none. */
  readonly token: string;
  /** `null` removes it. */
  set(token: string | null): void;
}

const NAME = "parlour-session";

/** The longest that browsers allow. A page renews it. */
const LIFE_SECONDS = (400 * DAY) / SECOND;

/** What is set is added to `setCookies`, for the answer to carry. */
export function sessionCookieOf(event: HttpEvent, setCookies: string[]): SessionCookie {
  const { "x-forwarded-proto": protocol, origin } = event.headers;
  const isSecure = protocol === "https" || origin?.startsWith("https:") === true;
  return {
    token: event.cookies?.find((each) => each.startsWith(`${NAME}=`))?.slice(NAME.length + 1) ?? "",
    set(token) {
      const attributes = [
        `${NAME}=${token ?? ""}`,
        `Max-Age=${token === null ? 0 : LIFE_SECONDS}`,
        `Path=${PLAYER_ROUTES.keepSession.path}`,
        "HttpOnly",
        "SameSite=Strict",
        ...(isSecure ? ["Secure"] : []),
      ];
      setCookies.push(attributes.join("; "));
    },
  };
}
