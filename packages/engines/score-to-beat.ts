// This file imports nothing, so a page can use it without loading an engine.

/** A view of an attempt at a challenge. An engine may advise on how best to pass the score. */
export interface ScoreToBeat {
  readonly toBeat?: number | undefined;
}

export function withScoreToBeat<View extends object>(
  view: View,
  toBeat: number | undefined,
): View & ScoreToBeat {
  return toBeat === undefined ? view : { ...view, toBeat };
}
