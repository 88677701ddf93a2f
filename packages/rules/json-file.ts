import { decodeText, encodingFault } from "./encoding.ts";
import { parseJson, withoutComments, type Json, type JsonFault } from "./json.ts";
import { ok, refuse, type Result } from "./result.ts";
import { quote } from "./text.ts";

export const MAX_JSON_FILE_BYTES = 8 * 1024 * 1024;

const NEEDS = {
  "needs-value": "a value",
  "needs-comma": "a comma or a closing bracket",
  "needs-key": "a name in quotes",
  "needs-colon": "a colon",
};

/** Reads a sheet's or a record's file, or its pasted text. A refusal's detail follows "It is". */
export function readJsonFile(file: Uint8Array | string): Result<Json> {
  const text = typeof file === "string" ? file : decodeText(file);
  const content = withoutComments(text);
  const garbled = typeof file === "string" ? undefined : encodingFault(content);
  if (garbled) return refuse("unreadable", garbled);
  if (content.trim() === "") return refuse("unreadable", "empty.");
  const json = parseJson(text);
  return json.ok ? ok(json) : refuse("unreadable", `not JSON: ${describe(json)}.`);
}

function describe({ kind, line, found }: JsonFault): string {
  switch (kind) {
    case "cut-short":
      return `it is cut short at line ${line}`;
    case "open-comment":
      return `the comment on line ${line} never ends`;
    case "too-deep":
      return `line ${line} opens too many brackets`;
    case "goes-on":
      return `it goes on after its end, with ${quote(found)} on line ${line}`;
    default:
      return `line ${line} needs ${NEEDS[kind]}, not ${quote(found)}`;
  }
}
