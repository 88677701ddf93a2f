import type { PushMessage } from "#api/push/message.ts";
import { digest } from "../base/ids.ts";
import { SECOND } from "../base/time.ts";
import { isOver, matchAt, playersIn, type Notice, type StoredMatch } from "../matches/match.ts";
import { nextDue, withNoticeList } from "../matches/notices.ts";
import type { Services } from "../platform/services.ts";
import { findPlayer } from "../players/player.ts";
import { pushToDevice } from "../players/push-to-device.ts";
import { subscriptionsOf } from "../players/subscriptions.ts";
import { update } from "../store/update.ts";
import { namesIn } from "./names.ts";

const MAX_TRIES = 5;

/**
 * Sends the notices whose time has come, and only then takes them off the match. A crash between
 * the two sends one again, which replaces the first on the player's screen.
 */
export async function sendNotices(services: Services, match: StoredMatch): Promise<boolean> {
  const due = (match.notices ?? []).filter(({ at }) => at <= services.now());
  if (due.length === 0) return false;
  const left = await Promise.all(due.map((notice) => send(services, match, notice)));

  await update(services.store, matchAt(match.id), (current) => {
    if (!current || isOver(current)) return current;
    const notices = (current.notices ?? []).flatMap((notice) => {
      const index = due.findIndex((sent) => isSame(sent, notice));
      return index < 0 ? notice : (left[index] ?? []);
    });
    const next = withNoticeList(current, notices);
    return { ...next, dueAt: nextDue(next) };
  });
  return true;
}

/** Gives the notice back, for later, if some device has yet to get it. */
async function send(
  services: Services,
  match: StoredMatch,
  notice: Notice,
): Promise<Notice | undefined> {
  const { store, now } = services;
  const { playerId, kind, retry } = notice;
  const devices = (await subscriptionsOf(store, playerId)).filter(
    ({ games, endpoint }) => games && (retry?.devices.includes(idOf(endpoint)) ?? true),
  );
  const player = devices.length > 0 && (await findPlayer(store, playerId));
  if (!player) return undefined;

  const shown = (await namesIn(store, [match], player))(match);
  const names = playersIn(match).flatMap((id) => (id === playerId ? [] : (shown.get(id) ?? [])));
  const secondsLeft = Math.max(Math.floor((match.deadline - now()) / SECOND), 0);
  const message: PushMessage = {
    kind,
    matchId: match.id,
    game: match.play.game,
    names,
    secondsLeft,
  };
  const push = { message, topic: match.id, secondsToLive: secondsLeft };

  const times = await Promise.all(
    devices.map((device) => pushToDevice(services, player, device, push)),
  );
  const missed = devices.filter((_, index) => times[index] !== undefined);
  const tries = (retry?.tries ?? 0) + 1;
  if (missed.length === 0 || tries >= MAX_TRIES) return undefined;
  const at = Math.min(...times.filter((time) => time !== undefined));
  return { ...notice, at, retry: { tries, devices: missed.map(({ endpoint }) => idOf(endpoint)) } };
}

function isSame(one: Notice, other: Notice): boolean {
  return one.playerId === other.playerId && one.kind === other.kind && one.at === other.at;
}

function idOf(endpoint: string): string {
  return digest(endpoint).slice(0, 8);
}
