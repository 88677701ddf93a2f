import { parseRecord, verifyRecord, type MatchRecord } from "#rules";
import { dailyFault } from "./daily-fault.ts";

export interface Verdict {
  readonly record: MatchRecord;
  /** Why the record is wrong, or `null` if it checks out. */
  readonly fault: string | null;
  /** Set for a game on this site. */
  readonly matchId?: string;
}

const MAX_RECORD_BYTES = 8 * 1024 * 1024;

export interface Site {
  readonly origin: string;
  record(id: string): Promise<unknown>;
}

/** Takes a link, an id or a record's text. What can't be checked at all is thrown, as a sentence. */
export async function checkText(typed: string, site: Site): Promise<Verdict> {
  const text = typed.trim();
  if (text === "") throw new Error("Paste a game’s link first, or choose a saved record.");
  if (/^[{[]/.test(text)) return check(jsonIn(text));
  const matchId = matchIdIn(text, site.origin);
  return { ...(await check(await site.record(matchId))), matchId };
}

export async function checkFile(file: Blob): Promise<Verdict> {
  if (file.size > MAX_RECORD_BYTES) throw new Error("That file is over 8 MiB, and no record is.");
  const { decodeText, encodingFault } = await import("#rules/encoding.ts");
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  const fault = encodingFault(text);
  if (fault) throw new Error(`That file is ${fault}`);
  return check(jsonIn(text));
}

/** A daily's record must also hold the game that its seed deals, and its true score. */
async function faultIn(record: MatchRecord): Promise<string | null> {
  const played = verifyRecord(record);
  if (!played.ok) return played.refusal.detail;
  return record.daily ? dailyFault(record) : null;
}

async function check(json: unknown): Promise<Verdict> {
  const parsed = parseRecord(json);
  if (!parsed.ok) throw new Error(`That is not a game’s record. ${parsed.refusal.detail}`);
  return { record: parsed.value, fault: await faultIn(parsed.value) };
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("That is not a game’s record: it is not JSON, or it has been cut short.");
  }
}

function matchIdIn(text: string, origin: string): string {
  if (/^[\w-]{20,}$/.test(text)) return text;
  const [, host, id] =
    /^(?:https?:\/\/)?([^/\s]*)\/(?:match|api\/matches)\/([\w-]+)/i.exec(text) ?? [];
  if (!id) throw new Error(`That is not a link to a game, which looks like ${origin}/match/…`);
  if (!host || host.toLowerCase() === new URL(origin).host) return id;
  throw new Error("That game is on another site. Save its record there, and choose the file here.");
}
