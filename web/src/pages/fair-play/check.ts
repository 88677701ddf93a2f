import { withoutLanguage } from "#api/languages.ts";
import { parseRecord, verifyRecord, type MatchRecord } from "#rules";
import * as t from "#text/fair-play";
import { dailyFault } from "./daily-fault.ts";

export interface Verdict {
  readonly record: MatchRecord;
  /** Why the record is wrong, or `null` if it checks out. */
  readonly fault: string | null;
  /** Set for a game on this site. */
  readonly matchId?: string;
}

export interface Site {
  readonly origin: string;
  record(id: string): Promise<unknown>;
}

/** Takes a link, an id or a record's text. What can't be checked at all is thrown, as a sentence. */
export async function checkText(typed: string, site: Site): Promise<Verdict> {
  const text = typed.trim();
  if (text === "") throw new Error(t.nothingPasted());
  if (/^(?:[{[`]|\/[/*])/.test(text)) return check(await jsonIn(text));
  const matchId = matchIdIn(text, site.origin);
  return { ...(await check(await site.record(matchId))), matchId };
}

export async function checkFile(file: Blob): Promise<Verdict> {
  return check(await jsonIn(file));
}

/** A daily's record must also hold the game that its seed deals, and its true score. */
async function faultIn(record: MatchRecord): Promise<string | null> {
  const played = verifyRecord(record);
  if (!played.ok) return played.refusal.detail;
  return record.daily ? dailyFault(record) : null;
}

async function check(json: unknown): Promise<Verdict> {
  const parsed = parseRecord(json);
  if (!parsed.ok) throw new Error(`${t.notRecord()} ${parsed.refusal.detail}`);
  return { record: parsed.value, fault: await faultIn(parsed.value) };
}

async function jsonIn(source: Blob | string): Promise<unknown> {
  // The reader brings a parser and a text decoder, which a link does not need.
  const { MAX_JSON_FILE_BYTES, readJsonFile } = await import("#rules/json-file.ts");
  const isText = typeof source === "string";
  if (!isText && source.size > MAX_JSON_FILE_BYTES) throw new Error(t.fileTooLarge());
  const json = readJsonFile(isText ? source : new Uint8Array(await source.arrayBuffer()));
  if (!json.ok) throw new Error(json.refusal.detail);
  return json.value.value;
}

function matchIdIn(text: string, origin: string): string {
  if (/^[\w-]{20,}$/.test(text)) return text;
  const [, host, path = ""] = /^(?:https?:\/\/)?([^/\s]*)(\/.*)/i.exec(text) ?? [];
  const [, id] = /^\/(?:match|api\/matches)\/([\w-]+)/i.exec(withoutLanguage(path)) ?? [];
  if (!id) throw new Error(t.notLink({ example: `${origin}/match/…` }));
  if (!host || host.toLowerCase() === new URL(origin).host) return id;
  throw new Error(t.otherSite());
}
