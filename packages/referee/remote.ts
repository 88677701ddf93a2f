import type { Client, Match } from "#api";
import { millisecondsLeft } from "./clock.ts";
import { follow, type FollowOptions } from "./follow.ts";
import type { Follower, Following, Referee } from "./referee.ts";
import { hasRemoteSeat, isToMove } from "./seats.ts";

export interface RemoteOptions extends Pick<FollowOptions, "baseUrl" | "openSocket" | "isQuiet"> {
  readonly client: Pick<
    Client,
    "createMatch" | "match" | "move" | "record" | "rematch" | "serverNow"
  >;
  /** While nobody is looking, polling can be slow, and a clock that waits for them waits on. */
  readonly isHidden?: () => boolean;
}

export const POLL_MS = { quick: 1500, cutOff: 5000, slow: 30_000 };

/** A site's referee: its API, its socket, and polling. */
export function remoteReferee(options: RemoteOptions): Referee {
  const { client } = options;
  return {
    create: client.createMatch,
    read: (id, seat) => client.match(id, seat, { away: options.isHidden?.() }),
    move: client.move,
    follow: (follower) => followMatch(follower, options),
    record: client.record,
    rematch: client.rematch,
    now: client.serverNow,
  };
}

/** Whether there is news to wait for. After the end there is only a rematch. */
function expectsOthers(match: Match): boolean {
  const mayGetRematch = (match.seat !== null || !match.ranked) && match.view !== null;
  return hasRemoteSeat(match) && (match.status.phase !== "over" || mayGetRematch);
}

function followMatch(follower: Follower, { client, isHidden, ...site }: RemoteOptions): Following {
  return follow({
    ...site,
    watched() {
      const { latest } = follower;
      return { matchIds: expectsOthers(latest) ? [latest.id] : [], pass: latest.watchPass };
    },
    onVersion: (version) => follower.noteVersion(version),
    read: () => follower.refresh(),
    pause(socket) {
      const { latest } = follower;
      const left = millisecondsLeft(latest, client.serverNow()) ?? Infinity;
      // Reading a match is what applies its deadline. In a pause, the gate lets few reads out.
      if (left === 0 || site.isQuiet?.()) return POLL_MS.quick;
      if (socket === "down" && !isHidden?.()) return POLL_MS.quick;
      // No message tells of a pause, so a player's clock is checked before it seems to run out.
      const isRunningOut = left < POLL_MS.cutOff && isToMove(latest, latest.seat);
      if (follower.isUnreachable || isRunningOut) return POLL_MS.cutOff;
      return socket === "none" ? Infinity : POLL_MS.slow;
    },
  });
}
