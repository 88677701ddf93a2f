// A party is read from copies: of its members' names, and of its matches' progress.
import { describe, expect, test } from "vitest";
import { renamePlayer, setHidden } from "#functions/api/admin.ts";
import { SECOND } from "#functions/base/time.ts";
import { matchAt } from "#functions/matches/match.ts";
import { NOTE_LIFE, noteProgress } from "#functions/matches/progress-notes.ts";
import { COPY_LIFE } from "#functions/parties/names.ts";
import { play, resign } from "#test/support/players.ts";
import { itemsAsText, partyOf, scores } from "./party-support.ts";
import { everyItem, guessesFor, serviceFor } from "./support.ts";

async function couple() {
  const service = await serviceFor();
  const party = await partyOf(service, "Ada", "Bob");
  const [ada, bob] = party.people;
  const namesSeenBy = async (viewer) =>
    (await viewer.party(party.id)).members.map(({ player }) => player.name);

  /** While `action` runs, each write to such a partition goes through `instead`. */
  const writing = (partition: string, instead, action) =>
    service.during(
      "calls",
      ({ input, proceed }) =>
        input.Item?.pk.S.startsWith(`${partition}#`) ? instead(proceed) : proceed(),
      action,
    );
  return { ...party, service, ada, bob, namesSeenBy, writing };
}

const crash = () => Promise.reject(new Error("Crashed by a test."));

describe("a name", () => {
  test("changes at the next read, whoever changes it", async () => {
    const { service, ada, bob, namesSeenBy } = await couple();
    await bob.rename("Rob");
    expect(await namesSeenBy(ada)).toEqual(["Ada", "Rob"]);
    await renamePlayer(service.store, bob.id, "Robert");
    expect(await namesSeenBy(ada)).toEqual(["Ada", "Robert"]);

    await setHidden(service.store, bob.id, true);
    // His own read makes the copy that hers is given.
    expect(await namesSeenBy(bob)).toEqual(["Ada", "Robert"]);
    expect(await namesSeenBy(ada)).toEqual(["Ada"]);
    await setHidden(service.store, bob.id, false);
    expect(await namesSeenBy(ada)).toEqual(["Ada", "Robert"]);
  });

  test("goes with its player before they are erased, and is then stored nowhere", async () => {
    const { service, ada, bob, namesSeenBy, writing } = await couple();
    await writing("party", crash, () => bob.deleteMe());
    expect(await namesSeenBy(ada)).toEqual(["Ada"]);
    await service.sweep();
    expect(await itemsAsText(service, /^(party|names)#/)).not.toMatch(`"Bob"|${bob.id}`);
  });

  test("that changes while it is being copied is not kept", async () => {
    const { service, ada, bob, namesSeenBy, writing } = await couple();
    service.passTime(COPY_LIFE);
    let hasRenamed = false;
    async function renameFirst(proceed) {
      if (!hasRenamed) {
        hasRenamed = true;
        await bob.rename("Rob");
      }
      return proceed();
    }
    expect(await writing("names", renameFirst, () => namesSeenBy(ada))).toEqual(["Ada", "Bob"]);
    expect(await namesSeenBy(ada)).toEqual(["Ada", "Rob"]);
  });

  test("is right within a minute of a crash, though others join meanwhile", async () => {
    const { service, id, ada, bob, namesSeenBy, writing } = await couple();
    await expect(writing("names", crash, () => bob.rename("Rob"))).rejects.toThrow();
    service.passTime(COPY_LIFE - SECOND);
    await (await service.player("Cy")).enterParty(id);
    service.passTime(SECOND);
    expect(await namesSeenBy(ada)).toEqual(["Ada", "Rob", "Cy"]);
  });

  test("costs as much to change after 25 parties as after 10", async () => {
    const { service, ada } = await couple();
    async function callsAfter(more: number) {
      for (let made = 0; made < more; made++) await ada.createParty();
      return (await service.record(() => ada.rename(`Ada ${more}`))).map(({ action }) => action);
    }
    const ten = await callsAfter(9);
    expect(await callsAfter(15)).toEqual(ten);
    expect(await ada.myParties()).toHaveLength(10);
    expect((await ada.exportData()).parties).toHaveLength(25);
  });
});

describe("progress", () => {
  async function guessing() {
    const party = await couple();
    const { service, id, ada, bob, matchOf } = party;
    await ada.startPartyGame(id, { game: "mastermind" });
    const match = await matchOf(bob);
    const { wrong } = await guessesFor(service, match);
    const shown = async () => (await ada.party(id)).round.contenders[1].progress;
    return { ...party, match, shown, guess: (from = match) => play(bob, from, wrong) };
  }

  test("shows at the next read, and a late note can't take it back", async () => {
    const { service, match, shown, guess } = await guessing();
    const once = await guess();
    const earlier = await service.stored(match.id);
    expect(await shown()).toBe(0.1);
    await guess(once);
    await noteProgress(service.services, earlier);
    expect(await shown()).toBe(0.2);
  });

  test("is noted with no player, and nothing of the deal", async () => {
    const { service, ada, bob, match, guess } = await guessing();
    await guess();
    const { seed, snapshot } = (await service.stored(match.id)).play;
    const notes = await itemsAsText(service, /^progress#/);
    expect(notes).toContain(match.id);
    for (const secret of [ada.id, bob.id, seed, `"${snapshot.secret}"`])
      expect(notes).not.toContain(secret);
  });

  test("whose note is lost fails no move, and shows within a minute", async () => {
    const { service, shown, guess, writing } = await guessing();
    await writing("progress", crash, guess);
    service.passTime(NOTE_LIFE);
    expect(await shown()).toBe(0.1);
  });

  test("whose last note is lost is noted by the sweeper", async () => {
    const { service, id, ada, bob, matchOf, writing } = await couple();
    await ada.startPartyGame(id, { game: "connect-four" });
    const match = await matchOf(bob);
    await writing("progress", crash, () => resign(bob, match));
    await service.sweep();
    expect(scores(await ada.party(id))).toEqual(["Ada 2", "Bob 1"]);
  });

  test("doesn't hide a deadline that has come nearer", async () => {
    const { service, id, ada, bob, matchOf } = await couple();
    await ada.startPartyGame(id, { game: "connect-four", secondsPerStep: 30 });
    await matchOf(ada);
    const { status } = await matchOf(bob);
    service.setTime(status.deadline);
    expect((await ada.party(id)).round.isOver).toBe(true);
  });

  test("at a table that was set before there were notes is read from its match", async () => {
    const { service, id, ada, bob, matchOf } = await couple();
    await ada.startPartyGame(id, { game: "connect-four" });
    const match = await matchOf(bob);
    const { store } = service;
    await store.put(matchAt(match.id), {
      ...(await service.stored(match.id)),
      partyRound: undefined,
    });
    for (const { pk, sk } of await everyItem(service))
      if (pk.S.startsWith("progress#")) await store.remove({ pk: pk.S, sk: sk.S });

    expect((await ada.party(id)).round.isOver).toBe(false);
    await resign(bob, match);
    expect(scores(await ada.party(id))).toEqual(["Ada 2", "Bob 1"]);
  });
});
