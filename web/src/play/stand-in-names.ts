// An unnamed seat at a shared device is stored under a numbered name, which follows it through
// rematches. That name has one form in every language, which the server and the terminal use too.
import type { Seat } from "#rules";
import { defaultName } from "#rules/text.ts";

export function standInName(seat: Seat): string {
  return `Player ${seat + 1}`;
}

/** A stored name as it is shown: a stand-in in the reader's language, and any other as it is. */
export function shownName(stored: string): string {
  const number = /^Player ([1-9])$/.exec(stored)?.[1];
  return number ? defaultName(Number(number) - 1) : stored;
}
