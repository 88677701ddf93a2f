import type { Match } from "#api";
import { forfeitText, GAME_CLOSED } from "#messages/match.ts";
import type { Seat } from "#rules";
import { listed } from "#rules/text.ts";
import type { GameUi, Merit, Position } from "#web/games/game-ui.ts";
import { ENDINGS, seatNames } from "#web/play/match-text.ts";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** Whose move it is. `me` is the seat that is addressed as "you". */
export function turnText({ toMove, names, seat }: Position, me: Seat | null): string {
  if (me !== null && toMove.includes(me)) return "Your move";
  const movers = seat !== null && toMove.includes(seat) ? [seat] : toMove;
  if (movers.length > 2) return `Waiting for ${movers.length} players`;
  return movers.length === 0 ? "" : `${listed(movers.map((mover) => names[mover] ?? ""))} to move`;
}

type Judge = Pick<GameUi, "meritOf" | "wasOverAtStart" | "isUnearned">;

const MERITS: Readonly<Record<Merit, string>> = {
  0: "A tough game",
  1: "A modest result",
  2: "A solid result",
  3: "A great result!",
  4: "Outstanding!",
};
const CELEBRATED: Merit = 3;

/** Whether a win earns the trophy. Anyone who finishes alone has won. */
export function isTriumph(end: Position, ui: Judge): boolean {
  if (ui.wasOverAtStart?.(end.view) || ui.isUnearned?.(end.view)) return false;
  return end.names.length > 1 || (ui.meritOf?.(end) ?? CELEBRATED) >= CELEBRATED;
}

export function headline(end: Position, me: Seat | null, ui: Judge): string {
  if (ui.wasOverAtStart?.(end.view)) return "A finished position";
  const { outcome, names } = end;
  const { winners = [], reason } = outcome ?? {};
  if (names.length === 1) {
    if (reason && reason !== "finished" && reason !== "cancelled") return ENDINGS[reason];
    if (winners.length === 0) return "Not this time";
    return me === null ? `${names[0]} finished` : MERITS[ui.meritOf?.(end) ?? CELEBRATED];
  }
  if (winners.length === 0) return "A draw";
  const named = winners.map((seat) => (seat === me ? "you" : (names[seat] ?? "")));
  if (winners.length > 1) return `A shared win for ${listed(named)}`;
  return winners[0] === me ? "You win!" : `${named[0]} wins`;
}

/** Why a match ended early, or "". */
export function departureText({ outcome, names }: Position, me: Seat | null): string {
  if (outcome?.reason === "closed") return GAME_CLOSED;
  if (!outcome || outcome.reason === "finished" || names.length === 1) return "";
  if (names.length > 2) return "The other players left.";
  const loser = outcome.winners.includes(0) ? 1 : 0;
  const name = loser === me ? "You" : (names[loser] ?? "");
  return forfeitText(name, outcome.reason === "timeout" ? "timeout" : "resign");
}

/** What resigning now would do. */
export function resignationText({ seats, seat, daily }: Match): string {
  if (daily) return "This is today’s only attempt, and it counts as it stands.";
  const others = seatNames(seats).filter((_, other) => other !== seat && !seats[other]?.left);
  if (others.length > 1) return "The others play on.";
  return others.length === 1 ? `${others[0]} wins.` : "The game ends as it stands.";
}

/** "0:42", "3 h 5 min", "2 d 4 h". */
export function clockText(seconds: number): string {
  const whole = (unit: number, within = Infinity): number => Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return `${whole(DAY)} d ${whole(HOUR, DAY)} h`;
  if (seconds >= HOUR) return `${whole(HOUR)} h ${whole(MINUTE, HOUR)} min`;
  return `${whole(MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}
