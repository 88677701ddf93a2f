import type { Match, NewMatch, SeatRequest } from "#api";
import { isLocalId } from "#referee/ids.ts";
import type { Referee } from "#referee/referee.ts";
import { remoteReferee } from "#referee/remote.ts";
import { ownSeats } from "#referee/seats.ts";
import { api, sendMove } from "#web/platform/api.ts";
import { pause } from "#web/platform/pause.svelte.ts";
import { asAnyone, asPlayer } from "#web/session/session.svelte.ts";
import { searching } from "./opponents/searching.svelte.ts";

export async function refereeOf(matchId: string): Promise<Referee> {
  const referee = isLocalId(matchId) ? await localReferee() : siteReferee();
  return {
    ...referee,
    rematch: async (id) =>
      searching.game
        ? (await import("./opponents/pastime.ts")).rematchWhileSearching(referee, id)
        : referee.rematch(id),
  };
}

async function localReferee(): Promise<Referee> {
  const { deviceReferee } = await import("./device/referee.ts");
  return { ...deviceReferee, rematch: (id) => playAgain(deviceReferee, id) };
}

/** A game that was local only for want of a network is followed by a ranked one, if it can be. */
async function playAgain(deviceReferee: Referee, id: string): Promise<Match> {
  const match = await deviceReferee.read(id);
  if (!isOfflineFallback(match)) return deviceReferee.rematch(id);
  return siteReferee()
    .create(requestLike(match))
    .catch(() => deviceReferee.rematch(id));
}

/** For a match of one person's, with or without bots. */
export function requestLike({ game, options, secondsPerStep, ...match }: Match): NewMatch {
  const seats = match.seats.map(({ level }): SeatRequest =>
    level ? { kind: "bot", level } : { kind: "me" },
  );
  return { game, options, seats, secondsPerStep: secondsPerStep ?? undefined };
}

/** Any other local game is one that could never have been ranked. */
export function isOfflineFallback(match: Match): boolean {
  return isLocalId(match.id) && !match.practice && ownSeats(match).length === 1;
}

function siteReferee(): Referee {
  return remoteReferee({
    client: {
      ...api,
      move: sendMove,
      createMatch: (request) => asPlayer(() => api.createMatch(request)),
      match: (...read) => asAnyone(() => api.match(...read)),
    },
    baseUrl: location.origin,
    isQuiet: pause.isQuiet,
    isHidden: () => document.hidden,
  });
}
