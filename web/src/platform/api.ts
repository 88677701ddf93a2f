import { createClient } from "#api/client.ts";
import type { Wording } from "#api/problem.ts";
import { language } from "#text/language";
import { readCredentials } from "./storage/credentials.ts";

type Send = () => Promise<unknown>;

/**
 * The session puts its own token here, and the pause its gate. Neither is imported, so that a
 * request can be made before the rest of the page has arrived.
 */
export const caller = {
  token: (): string | null => readCredentials()?.token ?? null,
  gate: (send: Send): Promise<unknown> => send(),
};

/** A page says that something is wrong after this long, and then goes on trying by itself. */
const TIMEOUT_MS = 10_000;

/** On a stalled connection, a refusal in English is better than none. */
const TRANSLATION_WAIT_MS = 3000;

export async function translate(problem: Wording): Promise<string> {
  if (language() === "en" || !problem.values) return problem.detail;
  return Promise.race([
    import("#api/refusals/sentences.ts").then(({ sentenceFor }) => sentenceFor(problem)),
    new Promise<string>((resolve) => setTimeout(resolve, TRANSLATION_WAIT_MS, problem.detail)),
  ]);
}

/** What any client on the site needs, even one that is no player's. */
export const siteOptions = { gate: (send: Send) => caller.gate(send), language, translate };

const options = { ...siteOptions, token: () => caller.token(), timeoutMs: TIMEOUT_MS };

export const api = createClient({
  ...options,
  // A browser that says it is offline may still reach a server at home, so it gets one quick try.
  get tries() {
    return navigator.onLine ? 3 : 1;
  },
});

/** One try, since only the table knows whether a move is still meant. */
export const sendMove = createClient({ ...options, tries: 1 }).move;
