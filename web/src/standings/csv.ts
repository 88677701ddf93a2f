import { range } from "#rules/lists.ts";
import { locale } from "#text/language";
import * as t from "#text/standings";
import { download } from "#web/platform/browser/download.ts";
import { ownLocale } from "#web/platform/format/own-locale.ts";

export type CsvRow = readonly (string | number | null | undefined)[];

const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";

/** What a spreadsheet would take for a formula, a number, a date, a truth value or an error. */
const NOT_PLAIN_TEXT = new RegExp(
  String.raw`^([\s"=+\-@#.,(%'\p{N}\p{Sc}]|(true|false)$|${MONTH}[\s./-]*\d)`,
  "iu",
);

/**
 * Quotes count only at a cell's start. So a spreadsheet that splits at something other than our
 * separator, as one in another language does, starts a new cell in the middle of a quoted name.
 */
const SEPARATOR = /[,;\t\r\n]/g;
const FORMULA = /^[\s\p{C}"]*[=+\-@]/u;

/**
 * For a spreadsheet in the reader's language, which splits at semicolons if its decimal mark is a
 * comma. The byte order mark tells it that the file is UTF-8.
 */
export function csvOf(rows: readonly CsvRow[]): string {
  const decimalMark = (0.5).toLocaleString(ownLocale(), { numberingSystem: "latn" }).charAt(1);
  const separator = decimalMark === "," ? ";" : ",";
  const localValue = localValuePattern();
  const fieldOf = (value: CsvRow[number]): string =>
    typeof value === "string"
      ? textField(value, localValue)
      : String(value ?? "").replace(".", decimalMark);
  return `\uFEFF${rows.map((row) => `${row.map(fieldOf).join(separator)}\r\n`).join("")}`;
}

export function downloadCsv(name: string, rows: readonly CsvRow[]): void {
  download(`${name}.csv`, csvOf(rows), "text/csv");
}

/** A truth value or a date in the reader's language: "WAHR", "Mai 5". */
function localValuePattern(): RegExp {
  const months = (["short", "long"] as const).flatMap((month) => {
    const names = new Intl.DateTimeFormat(locale(), { month, timeZone: "UTC" });
    return range(12).map((index) => names.format(Date.UTC(2000, index)).replace(".", ""));
  });
  const truths = `${t.spreadsheetTrue()}|${t.spreadsheetFalse()}`;
  return new RegExp(String.raw`^((${truths})$|(${months.join("|")})[\s./-]*\d)`, "iu");
}

function textField(value: string, localValue: RegExp): string {
  const markIf = (start: RegExp, at: number): string =>
    start.test(value.slice(at).normalize("NFKC")) ? "'" : "";
  const text =
    (markIf(NOT_PLAIN_TEXT, 0) || markIf(localValue, 0)) +
    value.replace(SEPARATOR, (separator, at: number) => separator + markIf(FORMULA, at + 1));
  return `"${text.replaceAll('"', '""')}"`;
}
