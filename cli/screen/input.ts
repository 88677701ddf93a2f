import { createInterface, type Interface, type ReadLineOptions } from "node:readline";
import { Transform } from "node:stream";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import * as t from "#text/refusals-json-files";
import { UserError } from "../exits.ts";
import type { Io } from "../io.ts";

export const MAX_LINE_LENGTH = 65_536;

/** Only later versions of Node take these for line ends. */
const UNICODE_LINE_ENDS = /[\u2028\u2029]/g;

/**
 * Standard input by lines. A pipe or a redirected file is decoded as a named file would be. It ends
 * a little way into a line that is too long, so each line must be given to `checkLine`.
 */
export function readLines(
  stdin: Io["stdin"],
  options: Omit<ReadLineOptions, "input"> = {},
): Interface {
  if (stdin.isTTY) return createInterface({ ...options, input: stdin });

  const input = boundedText();
  stdin.on("error", (error) => input.destroy(error)).pipe(input);
  // An input that is still being read would keep the process alive.
  return createInterface({ ...options, input, crlfDelay: Infinity }).once("close", () =>
    stdin.unpipe(input),
  );
}

/** Ends the command at a line that may have no end to skip to, or at input that is not text. */
export function checkLine(line: string, number: number): void {
  if (line.length > MAX_LINE_LENGTH) {
    const limit = MAX_LINE_LENGTH.toLocaleString("en");
    throw new UserError(
      `line ${number}: It is over ${limit} characters, so no more input was read.`,
    );
  }
  if (line.includes("\0")) {
    throw new UserError(t["unreadable/not-text"]({ source: "path", path: "The input" }));
  }
}

function boundedText(): Transform {
  let decoder: TextDecoder | undefined;
  let lineLength = 0;
  return new Transform({
    transform(bytes: Buffer, _encoding, takeMore) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
      const text = decoder.decode(bytes, { stream: true }).replace(UNICODE_LINE_ENDS, "\n");
      const lineStart = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
      lineLength = (lineStart === 0 ? lineLength : 0) + text.length - lineStart;
      this.push(text);
      if (lineLength > MAX_LINE_LENGTH) this.push(null);
      else takeMore();
    },
    // Half a character at the very end is a mistake to report too.
    flush: (done) => done(null, decoder?.decode()),
  });
}
