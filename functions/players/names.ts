import { randomInt } from "node:crypto";
import { parseName } from "#api";
import { itemAt, pick, refuse } from "#rules";
import { digest } from "../base/ids.ts";
import { accept, problem } from "../base/problem.ts";

const MOODS =
  `Amber Bold Breezy Bright Calm Cheery Clever Cosy Dapper Eager Gentle Golden Hardy Jolly Keen Kind
  Lively Lucky Mellow Merry Nimble Noble Plucky Quiet Rosy Sharp Snug Spry Steady Sunny Swift Witty`.split(
    /\s+/,
  );

const CREATURES =
  `Badger Bison Crane Dolphin Falcon Ferret Finch Fox Gecko Hare Hedgehog Heron Ibis Koala Lark Lemur
  Lynx Magpie Marten Moose Newt Otter Owl Panda Pelican Puffin Raven Robin Seal Stoat Walrus Wren`.split(
    /\s+/,
  );

export function madeUpName(): string {
  return `${pick(MOODS, randomInt)} ${pick(CREATURES, randomInt)}`;
}

/** A made-up name that is not taken, and is always the same for one seed. */
export function unusedName(seed: string, taken: readonly string[]): string {
  const all = MOODS.length * CREATURES.length;
  const first = Buffer.from(digest(seed), "base64url").readUInt32BE() % all;
  for (let tries = 0; ; tries++) {
    const index = (first + tries) % all;
    const mood = itemAt(MOODS, Math.floor(index / CREATURES.length));
    const number = tries < all ? "" : ` ${Math.floor(tries / all) + 1}`;
    const name = `${mood} ${itemAt(CREATURES, index % CREATURES.length)}${number}`;
    if (!taken.includes(name)) return name;
  }
}

/** A name that others will see, tidied. `whose` is for a request with several. */
export async function acceptName(text: string, whose?: string): Promise<string> {
  const parsed = parseName(text);
  const name = accept(
    parsed.ok || whose === undefined
      ? parsed
      : refuse(parsed.refusal.code, `${whose}: ${parsed.refusal.detail}`),
  );
  // The filter loads with the first name.
  const { isOffensive, passesForBot } = await import("./offensive.ts");
  if (isOffensive(name)) throw problem("name-offensive", name);
  if (passesForBot(name)) throw problem("name-reserved", name);
  return name;
}
