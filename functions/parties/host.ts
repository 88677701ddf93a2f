// What the host may change in a party, and how a member takes over from an absent host.
import { HOST_SILENCE_MINUTES, type PartyChange } from "#api";
import type { Language } from "#api/languages.ts";
import { problem } from "../base/problem.ts";
import { SECOND } from "../base/time.ts";
import type { Services } from "../platform/services.ts";
import { tryUpdate } from "../store/update.ts";
import { followSwitch, withMadeUpNames } from "./made-up-names.ts";
import { withHost, withMemberReadmitted, withMemberSittingOut } from "./members.ts";
import { checkHost, hasEnded, isHere, type StoredParty } from "./party.ts";
import { changeParty, partyAt } from "./storage.ts";

const SILENCE = HOST_SILENCE_MINUTES * 60 * SECOND;
/** Most of the host's reads then write nothing. */
const NOTED_EVERY = 30 * SECOND;

/** Once the party has ended, reading the party closes any game in play, so that its points count. */
export function changeAsHost(
  services: Services,
  id: string,
  callerId: string,
  { locked, hostId, readmit, playing, madeUpNames, ended }: PartyChange,
  language: Language,
): Promise<StoredParty> {
  const change = (party: StoredParty): StoredParty => {
    const now = services.now();
    const isOnlyHost =
      hostId !== undefined && (locked ?? readmit ?? playing ?? madeUpNames ?? ended) === undefined;
    // A hand-over that is sent again comes from someone who is no longer the host.
    if (isOnlyHost && hostId === party.hostId) return party;
    if (isOnlyHost && hostId === callerId && isHere(party, callerId)) {
      if (!mayTakeOver(party, callerId, now))
        throw problem("not-host/present", { minutes: HOST_SILENCE_MINUTES });
      return withHost(party, callerId, now);
    }

    checkHost(party, callerId);
    const named = madeUpNames ? withMadeUpNames(party, language) : party;
    const readmitted = readmit === undefined ? named : withMemberReadmitted(named, readmit);
    const seated = playing === false ? withMemberSittingOut(readmitted, callerId) : readmitted;
    const hosted = withHost(seated, hostId ?? callerId, now);
    const next = { ...hosted, locked: locked ?? party.locked, ended: ended ?? party.ended };
    return next.locked === party.locked && next.ended === party.ended ? hosted : next;
  };
  return changeParty(
    services,
    id,
    change,
    madeUpNames && ((party) => followSwitch(services, party)),
  );
}

export function mayTakeOver(party: StoredParty, id: string | undefined, now: number): boolean {
  const isGuest = isHere(party, id) && party.hostId !== id;
  return isGuest && !hasEnded(party, now) && silenceOf(party, now) >= SILENCE;
}

/** No page shows this time, so the version stays and nobody is notified. */
export async function noteHostSeen(
  { store, now }: Services,
  read: StoredParty,
  viewerId: string | undefined,
): Promise<void> {
  if (read.hostId !== viewerId || hasEnded(read, now())) return;
  if (silenceOf(read, now()) < NOTED_EVERY) return;
  await tryUpdate(store, partyAt(read.id), (party) => ({ ...party, hostSeenAt: now() }));
}

function silenceOf({ hostSeenAt, createdAt }: StoredParty, now: number): number {
  return now - (hostSeenAt ?? createdAt);
}
