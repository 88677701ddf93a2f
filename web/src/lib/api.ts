import { createClient } from "#api/client.ts";
import { readCredentials } from "./credentials.ts";

/** The head start makes a call before there is a session, which then puts its own token here. */
export const caller = { token: (): string | null => readCredentials()?.token ?? null };

export const api = createClient({ token: () => caller.token() });
