// Reads what a player types: faces to keep, or a box.
import { listed, ok, quote, range, refuse, Yahtzee, type Result } from "#rules";
import { plural } from "../../screen/plural.ts";

const { CATEGORIES, CATEGORY_NAMES, DICE, FACES } = Yahtzee;

/** Each has a letter in it, so that no box can be taken for faces to keep. */
export const SHORT_NAMES: Readonly<Record<Yahtzee.Category, string>> = {
  ones: "1s",
  twos: "2s",
  threes: "3s",
  fours: "4s",
  fives: "5s",
  sixes: "6s",
  "three-of-a-kind": "3k",
  "four-of-a-kind": "4k",
  "full-house": "fh",
  "small-straight": "ss",
  "large-straight": "ls",
  yahtzee: "y",
  chance: "c",
};

function squeezed(text: string): string {
  return text.toLowerCase().replace(/[\s,'-]/g, "");
}

export function isKeep(line: string): boolean {
  return /^(\d+|all|none)$/.test(squeezed(line));
}

/** The positions of the faces named. */
export function readKeep(line: string, dice: Yahtzee.Dice): Result<number[]> {
  const text = squeezed(line);
  if (text === "all") return ok(range(DICE));
  if (text === "none") return ok([]);

  const keep: number[] = [];
  for (const face of Array.from(text, Number)) {
    const position = dice.findIndex((die, at) => die === face && !keep.includes(at));
    if (position === -1) return refuse("not-thrown", whyNotKept(face, dice));
    keep.push(position);
  }
  return ok(keep.sort());
}

function whyNotKept(face: number, dice: Yahtzee.Dice): string {
  if (face < 1 || face > FACES) return `A die has no ${face}. To throw all five, type none.`;
  const held = dice.filter((die) => die === face).length;
  const amount = held === 0 ? "No die shows" : `Only ${plural(held, "die shows", "dice show")}`;
  return `${amount} ${face}. You have ${dice.toSorted().join(" ")}.`;
}

/** Takes a box's short name, its full name, or enough of that to leave no doubt. */
export function readBox(line: string): Result<Yahtzee.Category> {
  const text = squeezed(line);
  if (text === "" || isKeep(line)) {
    return refuse("no-box", "Name a box as it is listed, such as 6s for Sixes or c for Chance.");
  }
  const spelt = text.replace(/^3(?=o)/, "three").replace(/^4(?=o)/, "four");
  const exact = CATEGORIES.find((box) => SHORT_NAMES[box] === text);
  const begun = CATEGORIES.filter((box) =>
    [box, CATEGORY_NAMES[box]()].some((name) => squeezed(name).startsWith(spelt)),
  );
  const box = exact ?? (begun.length === 1 ? begun[0] : undefined);
  if (box) return ok(box);

  const names = listed(
    begun.map((one) => `${CATEGORY_NAMES[one]()} (${SHORT_NAMES[one]})`),
    "or",
  );
  const fault = begun.length > 0 ? `could be ${names}` : "is not a box. Type one as it is listed";
  return refuse("no-such-box", `${quote(line)} ${fault}.`);
}
