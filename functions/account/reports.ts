// Names that players have reported. They wait in one partition until the operator deals with them.
import type { NameReport } from "#api";
import { sum } from "#rules";
import { digest, isId } from "../base/ids.ts";
import { problem } from "../base/problem.ts";
import { playerIn } from "../matches/match.ts";
import type { Services } from "../platform/services.ts";
import { getMatch } from "../play/access.ts";
import { findPlayer, type Player } from "../players/player.ts";
import type { Address, KeyRange, Store } from "../store/store.ts";
import { update } from "../store/update.ts";

/** Digests that tell reporters apart, and can't be traced to them. */
type Reporters = readonly string[];

/** Unlike every other name, it is a copy, so that renaming can't hide what was reported. */
export interface KeptName {
  readonly text: string;
  /** The player gave it to a seat. */
  readonly isSeat: boolean;
  readonly reporters: Reporters;
}

export interface Report {
  readonly playerId: string;
  readonly firstAt: number;
  /** Oldest first. An earlier release kept none. */
  readonly names?: readonly KeptName[];
  /** Those who reported under that release, and the latest named seat that they reported. */
  readonly reporters: Reporters;
  readonly seat?: { readonly matchId: string; readonly seat: number } | undefined;
}

const NAMES_KEPT = 10;
const REPORTERS_KEPT = 99;

export const REPORTS: KeyRange<Report> = { pk: "reports", prefix: "player#" };

export const reportAt = (playerId: string): Address<Report> => ({
  pk: REPORTS.pk,
  sk: REPORTS.prefix + playerId,
});

export function countReports(report: Report | undefined): number {
  return report ? sum([report, ...(report.names ?? [])].map((it) => it.reporters.length)) : 0;
}

/** A player counts once for each name, and so do all visitors together. */
export async function reportName(
  services: Services,
  subject: NameReport,
  reporter: Player | null,
): Promise<void> {
  const { store, now } = services;
  const { playerId, seatName } = await whoIs(services, subject);
  const player = playerId && isId(playerId) ? await findPlayer(store, playerId) : undefined;
  if (!player) throw problem("no-such-player");
  if (player.hidden) return;

  const by = reporter ? digest(`${reporter.salt} reports ${player.id}`).slice(0, 8) : "visitor";
  const name = { text: seatName ?? player.name, isSeat: seatName !== undefined };
  await update(store, reportAt(player.id), (report) =>
    withReport(report ?? { playerId: player.id, firstAt: now(), reporters: [] }, name, by),
  );
  // If the player was erased meanwhile, nothing else would take this copy of their name away.
  if (!(await findPlayer(store, player.id))) await store.remove(reportAt(player.id));
}

/** For when the operator has renamed the player. A seat's name stays, and so does its report. */
export async function keepSeatReports(store: Store, playerId: string): Promise<void> {
  await update(store, reportAt(playerId), (report) => {
    const names = report?.names?.filter(({ isSeat }) => isSeat) ?? [];
    if (!report || (names.length === 0 && !report.seat)) return undefined;
    return { ...report, names, reporters: report.seat ? report.reporters : [] };
  });
}

function withReport(report: Report, name: Omit<KeptName, "reporters">, by: string): Report {
  const { names = [] } = report;
  const kept = names.find(({ text, isSeat }) => text === name.text && isSeat === name.isSeat);
  const reporters = kept?.reporters ?? [];
  if (reporters.includes(by) || reporters.length >= REPORTERS_KEPT) return report;

  const reported = { ...name, reporters: [...reporters, by] };
  return {
    ...report,
    names: kept ? names.with(names.indexOf(kept), reported) : [...withRoom(names), reported],
    // An earlier report of theirs may have been of this very name.
    reporters: report.reporters.filter((other) => other !== by),
  };
}

/** The least reported name goes, and of those the latest, so that new names can't flush out the first. */
function withRoom(names: readonly KeptName[]): readonly KeptName[] {
  if (names.length < NAMES_KEPT) return names;
  const counts = names.map(({ reporters }) => reporters.length);
  return names.toSpliced(counts.lastIndexOf(Math.min(...counts)), 1);
}

async function whoIs(
  services: Services,
  subject: NameReport,
): Promise<{ playerId: string | undefined; seatName?: string | undefined }> {
  if ("playerId" in subject) return { playerId: subject.playerId };
  const taken = (await getMatch(services, subject.matchId)).seats[subject.seat];
  return { playerId: playerIn(taken), seatName: taken?.kind === "human" ? taken.name : undefined };
}
