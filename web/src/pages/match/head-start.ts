// A link to a match leads to the match, and the match to the scripts that draw it. This file runs
// as soon as it arrives, ahead of the rest of the page, so that all of them arrive together.
import type { Match } from "#api";
import { isLocalId } from "#referee/ids.ts";
import type { Referee } from "#referee/referee.ts";
import { hasRemoteSeat, ownSeats } from "#referee/seats.ts";
import type { MatchRecord } from "#rules";
import { loadGameUi } from "#web/games/load.ts";
import { api } from "#web/platform/api.ts";

/** An answer is `undefined` if it failed or won't do. The page then asks for itself. */
interface HeadStart {
  readonly id: string;
  match?: Promise<Match | undefined>;
  record?: Promise<MatchRecord | undefined>;
}

const nothing = (): undefined => undefined;

let begun = import.meta.env.SSR ? undefined : begin(new URL(location.href));

function begin({ pathname, searchParams }: URL): HeadStart | undefined {
  const [, id] = /\/match\/([\w-]+)\/?$/.exec(pathname) ?? [];
  if (!id || isLocalId(id)) return undefined;
  // As one who is away, so that no clock starts while the page is still on its way.
  const match = api.match(id, undefined, { away: true }).catch(nothing);
  const record = match.then((found) => {
    if (!found) return undefined;
    loadGameUi(found.game).catch(nothing);
    if (!found.view) import("#web/table/lobby/Lobby.svelte").catch(nothing);
    const isReplay = searchParams.has("replay") || searchParams.has("review");
    if (!isReplay || found.status.phase !== "over") return undefined;
    import("#web/table/replay/index.ts").catch(nothing);
    if (searchParams.has("review")) import("#web/table/replay/MatchReview.svelte").catch(nothing);
    return api.record(id).catch(nothing);
  });
  return {
    id,
    match: match.then((found) => (found && mustBeSeen(found) ? undefined : found)),
    record,
  };
}

/** A clock, or a push about another player's move, waits to hear that the player has the match. */
function mustBeSeen(match: Match): boolean {
  return ownSeats(match).length > 0 && (match.secondsPerStep !== null || hasRemoteSeat(match));
}

/** The same referee, whose first answers are those that were asked for early. */
export function withHeadStart(referee: Referee, id: string): Referee {
  const early = begun?.id === id ? begun : undefined;
  begun = undefined;
  if (!early) return referee;

  function take<Key extends "match" | "record">(key: Key): HeadStart[Key] {
    const answer = early?.[key];
    delete early?.[key];
    return answer;
  }

  return {
    ...referee,
    read: async (...asked) => (await take("match")) ?? referee.read(...asked),
    record: async (asked) => (await take("record")) ?? referee.record(asked),
  };
}
