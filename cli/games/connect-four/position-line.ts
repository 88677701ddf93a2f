import { ok, quote, refuse, type Result } from "#rules";

const SPACED_OUT = /^\d(?:[\s,;–-]+\d){2,}[,;]?$|^\d[–-]\d$/;
const COLUMNS = /^[1-7]+$/;
const ONE_COLUMN = /^[1-7]$/;
/** A score from -21 to 21, alone or with the nodes and time that `solve` prints after it. */
const SCORE = /^[-+−]?(?:1?\d|2[01])(?: \d+ \d+)?$/;
/** The first moves whose true score looks like a second move. */
const SCORED_OPENING = /^(?:[17] 2|[26] 1)$/;

export interface PositionLine {
  readonly position: string;
  readonly hasScore: boolean;
}

/**
 * The columns on a line: set apart, as in `4 4 5 5`, or in its first field, as in `4455 18`. Words
 * may follow, and so may anything after a `#`, but no number other than a score is passed over.
 * `7 2` is a position and its score only if it comes after another line with a score.
 */
export function positionIn(line: string, followsScore: boolean): Result<PositionLine> {
  if (SPACED_OUT.test(line)) return ok({ position: line.replace(/\D/g, ""), hasScore: false });

  const [position = "", ...rest] = line.split(/[\s,;]+/);
  const comment = rest.findIndex((field) => field.startsWith("#"));
  const fields = comment === -1 ? rest : rest.slice(0, comment);
  const numbers = fields.slice(0, fields.findLastIndex((field) => /\p{N}/u.test(field)) + 1);
  const [next] = numbers;
  if (next === undefined) return ok({ position, hasScore: false });

  const looksSpacedOut =
    (ONE_COLUMN.test(position) && !(followsScore && SCORED_OPENING.test(`${position} ${next}`))) ||
    (numbers.length > 1 && numbers.every((field) => ONE_COLUMN.test(field)));
  const mayGoOn = COLUMNS.test(position) && COLUMNS.test(next);
  if (SCORE.test(numbers.join(" ")) && !(mayGoOn && looksSpacedOut))
    return ok({ position, hasScore: true });
  return refuse(
    "bad-position",
    mayGoOn
      ? `${quote(next)} could be more columns. Write them together, as in ${quote(position + next)}.`
      : `${quote(numbers.join(" "))} after ${quote(position)} is not a score. Write the columns together, and start a note with #.`,
  );
}
