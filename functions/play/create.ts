import type { NewMatch, SeatRequest } from "#api";
import { unrankedReason } from "#api/matches/ranked.ts";
import { checkSeating, defaultName } from "#rules";
import { idForRequest } from "../base/ids.ts";
import { accept, problem } from "../base/problem.ts";
import { newMatch, type Plan } from "../matches/lobby.ts";
import type { StoredMatch, StoredSeat } from "../matches/match.ts";
import { enforceRateLimit } from "../platform/rate-limits.ts";
import type { Services } from "../platform/services.ts";
import { acceptName } from "../players/names.ts";
import type { Player } from "../players/player.ts";
import { needsSlot } from "../results/ranked-slot.ts";
import { takeSlot } from "../results/ranked-start.ts";
import { ensureMatch, matchReader } from "./access.ts";

export async function createMatch(
  services: Services,
  host: Player,
  request: NewMatch,
): Promise<StoredMatch> {
  const { game, options, practice, secondsPerStep } = request;
  const ownSeats = request.seats.filter(({ kind }) => kind === "me").length;
  if (ownSeats === 0) throw problem("bad-seating");
  if (ownSeats > 1 && secondsPerStep !== undefined) throw problem("clock-on-shared-device");

  // Before the names, which are slow to check: a body has room for hundreds.
  accept(checkSeating(game, request.seats.length));

  const id = idForRequest(host.salt, request.requestId && `match ${request.requestId}`);
  const seats = await Promise.all(
    request.seats.map((seat, index, all) => seatFor(host, seat, index, all)),
  );
  const plan: Plan = {
    id,
    origin: "custom",
    hostId: host.id,
    game,
    options,
    seats,
    practice,
    secondsPerStep,
  };
  return hostMatch(services, plan, request.ifRankedOpen);
}

/** Makes a match that a player chose, unless it has been made: it is limited, and maybe unranked. */
export function hostMatch(
  services: Services,
  plan: Plan,
  ifRankedOpen: NewMatch["ifRankedOpen"] = "unranked",
): Promise<StoredMatch> {
  return ensureMatch(services, plan.id, async () => {
    const match = newMatch(plan, services.now());
    await enforceRateLimit(services, "matches", plan.hostId);
    const seats = plan.seats.map(({ kind }) => ({
      kind: kind === "human" ? ("me" as const) : kind,
    }));
    const { game, options } = match.play;
    const unrankedBecause = unrankedReason({ game, options, seats, practice: plan.practice });
    const hosted = { ...match, unrankedBecause };
    const mayRefuse = ifRankedOpen === "refuse" && needsSlot(hosted);
    if (!mayRefuse) return hosted;
    // The slot is taken, so that of several requests at once only one finds it free.
    const slot = await takeSlot(services, matchReader(services), hosted, plan.hostId);
    if (slot.matchId !== hosted.id) throw problem("ranked-game-open", { game });
    return hosted;
  });
}

async function seatFor(
  host: Player,
  seat: SeatRequest,
  index: number,
  all: readonly SeatRequest[],
): Promise<StoredSeat> {
  if (seat.kind !== "me") return seat;
  const human = { kind: "human", playerId: host.id } as const;
  const isFirst = all.findIndex(({ kind }) => kind === "me") === index;
  if (seat.name === undefined) return isFirst ? human : { ...human, name: defaultName(index) };
  // A seat that goes by the player's own name follows it when it changes.
  return isFirst && seat.name === host.name
    ? human
    : { ...human, name: await acceptName(seat.name, index) };
}
