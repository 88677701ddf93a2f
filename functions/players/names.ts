import { randomInt } from "node:crypto";
import { parseName } from "#api";
import type { Language } from "#api/languages.ts";
import { SENTENCES } from "#api/refusals/server.ts";
import { excerpt, itemAt, pick, worded, type Refusal, type Refused, type Seat } from "#rules";
import { digest } from "../base/ids.ts";
import { accept, problem } from "../base/problem.ts";
import { allMadeUpNames } from "./made-up-names.ts";

export function madeUpName(language: Language): string {
  return pick(allMadeUpNames(language), randomInt);
}

/** A made-up name that is not taken, and is always the same for one seed. */
export function unusedName(seed: string, taken: readonly string[], language: Language): string {
  const all = allMadeUpNames(language);
  const first = Buffer.from(digest(seed), "base64url").readUInt32BE() % all.length;
  for (let tries = 0; ; tries++) {
    const number = tries < all.length ? "" : ` ${Math.floor(tries / all.length) + 1}`;
    const name = itemAt(all, (first + tries) % all.length) + number;
    if (!taken.includes(name)) return name;
  }
}

/** A name that others will see, tidied. `seat` is for a request with several. */
export async function acceptName(text: string, seat?: Seat): Promise<string> {
  const parsed = parseName(text);
  const name = accept(parsed.ok || seat === undefined ? parsed : ofSeat(parsed.refusal, seat));
  // The filter loads with the first name.
  const { isOffensive, passesForBot } = await import("./offensive.ts");
  if (isOffensive(name)) throw problem("name-offensive", { name: excerpt(name) });
  if (passesForBot(name)) throw problem("name-reserved", { name: excerpt(name) });
  return name;
}

function ofSeat({ kind, code, values }: Refusal, seat: Seat): Refused {
  const wording = worded<Refusal["code"]>(SENTENCES, `${code}/seat`, { ...values, seat });
  return { ok: false, refusal: { kind, ...wording } };
}
