import * as t from "#text/refusals-json-files";
import { decodeText, encodingFault } from "./encoding.ts";
import { parseJson, withoutComments, type Json } from "./json.ts";
import { ok, refuser, type Result } from "./result.ts";
import { excerpt } from "./text.ts";

export const MAX_JSON_FILE_BYTES = 8 * 1024 * 1024;

const refuse = refuser(t);

/** Reads a sheet's or a record's file, or its pasted text. A refusal names it by any `path`. */
export function readJsonFile(file: Uint8Array | string, path = ""): Result<Json> {
  const isText = typeof file === "string";
  const subject = { source: path ? "path" : isText ? "text" : "file", path };
  const text = isText ? file : decodeText(file);
  const content = withoutComments(text);
  const garbled = isText ? undefined : encodingFault(content);
  if (garbled) return refuse(`unreadable/${garbled}`, subject);
  if (content.trim() === "") return refuse("unreadable/empty", subject);
  const json = parseJson(text);
  if (json.ok) return ok(json);
  const place = { ...subject, line: json.line, found: excerpt(json.found) };
  return refuse(`unreadable/${json.kind}`, place);
}
