import type { Match } from "#api";
import { forfeitText, GAME_CLOSED, ownForfeitText } from "#messages/match.ts";
import type { Seat } from "#rules";
import { listed } from "#rules/text.ts";
import * as t from "#text/table";
import * as time from "#text/time";
import type { GameUi, Merit, Position } from "#web/games/game-ui.ts";
import { ENDINGS, seatNames } from "#web/play/match-text.ts";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** Whose move it is. `me` is the seat that is addressed as "you". */
export function turnText({ toMove, names, seat }: Position, me: Seat | null): string {
  if (me !== null && toMove.includes(me)) return t.yourMove();
  const movers = seat !== null && toMove.includes(seat) ? [seat] : toMove;
  if (movers.length > 2) return t.waitingForPlayers({ count: movers.length });
  if (movers.length === 0) return "";
  return t.toMove({
    names: listed(movers.map((mover) => names[mover] ?? "")),
    count: movers.length,
  });
}

type Judge = Pick<GameUi, "meritOf" | "wasOverAtStart" | "isUnearned">;

const MERITS: Readonly<Record<Merit, () => string>> = {
  0: t.toughGame,
  1: t.modestResult,
  2: t.solidResult,
  3: t.greatResult,
  4: t.outstanding,
};
const CELEBRATED: Merit = 3;

/** Whether a win earns the trophy. Anyone who finishes alone has won. */
export function isTriumph(end: Position, ui: Judge): boolean {
  if (ui.wasOverAtStart?.(end.view) || ui.isUnearned?.(end.view)) return false;
  return end.names.length > 1 || (ui.meritOf?.(end) ?? CELEBRATED) >= CELEBRATED;
}

export function headline(end: Position, me: Seat | null, ui: Judge): string {
  if (ui.wasOverAtStart?.(end.view)) return t.finishedPosition();
  const { outcome, names } = end;
  const { winners = [], reason } = outcome ?? {};
  if (names.length === 1) {
    if (reason && reason !== "finished" && reason !== "cancelled") return ENDINGS[reason]();
    if (winners.length === 0) return t.notThisTime();
    return me === null
      ? t.finishedBy({ name: names[0] ?? "" })
      : MERITS[ui.meritOf?.(end) ?? CELEBRATED]();
  }
  if (winners.length === 0) return t.draw();
  const named = winners.map((seat) => (seat === me ? t.youInList() : (names[seat] ?? "")));
  if (winners.length > 1) return t.sharedWin({ names: listed(named) });
  return winners[0] === me ? t.youWin() : t.wins({ name: named[0] ?? "" });
}

/** Why a match ended early, or "". */
export function departureText({ outcome, names }: Position, me: Seat | null): string {
  if (outcome?.reason === "closed") return GAME_CLOSED();
  if (!outcome || outcome.reason === "finished" || names.length === 1) return "";
  if (names.length > 2) return t.othersLeft();
  const loser = outcome.winners.includes(0) ? 1 : 0;
  const why = outcome.reason === "timeout" ? "timeout" : "resign";
  return loser === me ? ownForfeitText(why) : forfeitText(names[loser] ?? "", why);
}

/** What resigning now would do. */
export function resignationText({ seats, seat, daily }: Match): string {
  if (daily) return t.resigningDaily();
  const others = seatNames(seats).filter((_, other) => other !== seat && !seats[other]?.left);
  if (others.length > 1) return t.othersPlayOn();
  return others[0] !== undefined ? t.wouldWin({ name: others[0] }) : t.endsAsItStands();
}

/** "0:42", "3 h 5 min", "2 d 4 h". */
export function clockText(seconds: number): string {
  const whole = (unit: number, within = Infinity): number => Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return t.daysAndHours({ days: whole(DAY), hours: whole(HOUR, DAY) });
  if (seconds >= HOUR)
    return time.hoursAndMinutes({ hours: whole(HOUR), minutes: whole(MINUTE, HOUR) });
  return `${whole(MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}
