import type { RefusalCode } from "./refusal-codes.ts";

export type { RefusalCode };

/**
 * Why something was refused: it had the wrong shape, it came at the wrong moment, or the rules
 * forbid it.
 */
export type RefusalKind = "malformed" | "conflict" | "illegal";

export interface Refusal {
  readonly kind: RefusalKind;
  readonly code: RefusalCode;
  /** A sentence that a player can act on. */
  readonly detail: string;
  /** Which sentence it is, if its code has several. */
  readonly case?: string;
  /** The facts in the sentence, in no language. Given if a catalogue can word it from them. */
  readonly values?: RefusalValues;
}

export type RefusalValues = Readonly<Record<string, unknown>>;

/**
 * The sentences of a `refusals-` catalogue, each keyed by its code or by `code/case`. Where a value
 * is an id or a list, a function that words it stands in the place of the catalogue's own.
 */
export type Sentences = Readonly<Record<string, (values: never) => string>>;

type Key = RefusalCode | `${RefusalCode}/${string}`;

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

/** Refusals are values. Exceptions are for bugs. */
export type Result<T> = { readonly ok: true; readonly value: T } | Refused;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** For a refusal that is shown where it is made. One that a server may send needs `refuser`. */
export function refuse(code: string, detail: string, kind: RefusalKind = "illegal"): Refused {
  return { ok: false, refusal: { kind, code: code as RefusalCode, detail } };
}

/** Refuses with a catalogue's sentences, so that a reader of another language can word them again. */
// @__NO_SIDE_EFFECTS__
export function refuser<S extends Sentences>(sentences: S, kind: RefusalKind = "illegal") {
  return <K extends keyof S & Key>(key: K, ...[values]: Parameters<S[K]>): Refused => ({
    ok: false,
    refusal: { kind, ...worded<RefusalCode>(sentences, key, values) },
  });
}

/** What a key and its values say, and the parts in which they travel. */
export function worded<Code extends string>(
  sentences: Sentences,
  key: string,
  values: RefusalValues = {},
): Omit<Refusal, "kind" | "code"> & { readonly code: Code } {
  const [code, which] = key.split("/");
  const detail = sentences[key]?.(values as never) ?? "";
  return { code: code as Code, detail, ...(which && { case: which }), values };
}

/** The value of a result whose refusal could only be a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(`Unexpected refusal (${result.refusal.code}): ${result.refusal.detail}`);
}
