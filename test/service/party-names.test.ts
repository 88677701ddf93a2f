// A party that has made-up names only.
import { describe, expect, test } from "vitest";
import { createClient, MAX_PARTY_PLAYERS } from "#api";
import { DAY } from "#functions/base/time.ts";
import { NOTICE_DELAY } from "#functions/matches/notices.ts";
import { unusedName } from "#functions/players/names.ts";
import { range } from "#rules";
import { resign } from "#test/support/players.ts";
import { startPushService } from "#test/support/push-service.ts";
import { itemsAsText, partyOf, refused } from "./party-support.ts";
import { serviceFor } from "./support.ts";

const SWITCH = { madeUpNames: true } as const;

/** Every name that is typed here has this in it. */
const expectNoTypedName = (answer) => expect(JSON.stringify(answer)).not.toContain("Typed");
const namesIn = ({ members }) =>
  Object.fromEntries(members.map(({ player }) => [player.id, player.name]));

async function classOf(size: number) {
  const service = await serviceFor();
  const party = await partyOf(service, ...range(size).map((index) => `Typed ${index}`));
  return { service, visitor: createClient({ baseUrl: service.url }), ...party };
}

test("a full class that joins at once gets distinct names, which then stay", async () => {
  const service = await serviceFor();
  const teacher = await service.player("Typed teacher");
  const { id, code } = await teacher.createParty({ playing: false, ...SWITCH });
  const pupils = await Promise.all(range(MAX_PARTY_PLAYERS).map(() => service.player("Typed")));
  const answers = await Promise.all(pupils.map((pupil) => pupil.joinParty(code)));

  const party = await teacher.changeParty(id, { locked: true });
  const names = namesIn(party);
  expect(new Set([party.host.name, ...Object.values(names)]).size).toBe(MAX_PARTY_PLAYERS + 1);
  for (const answer of answers) expect(names).toMatchObject(namesIn(answer));
  expectNoTypedName([party, answers]);
  expect((await pupils[0].me()).name).toBe("Typed");
});

test("names stay distinct when every pair of words is taken", () => {
  const taken: string[] = [];
  for (let count = 0; count < 1030; count++) taken.push(unusedName("one seed", taken, "en"));
  expect(new Set(taken).size).toBe(taken.length);
});

test("a later switch covers those who are in, have left, are let back in or rename themselves", async () => {
  const { id, people, visitor } = await classOf(4);
  const [host, renamed, left, removed] = people;
  const other = await renamed.createParty();
  await left.leaveParty(id, left.id);
  await host.leaveParty(id, removed.id);

  const switched = await host.changeParty(id, SWITCH);
  expect(switched).toMatchObject({ ...SWITCH, removed: [{ id: removed.id }] });
  await renamed.rename("Typed again");
  await host.changeParty(id, { ...SWITCH, readmit: removed.id });
  const back = await removed.enterParty(id);
  expect(namesIn(back)).toEqual({ ...namesIn(switched), [removed.id]: switched.removed[0].name });
  expectNoTypedName([switched, await Promise.all([visitor, ...people].map((it) => it.party(id)))]);
  expect((await renamed.party(other.id)).host.name).toBe("Typed again");
});

test("only the host switches, and nobody switches back", async () => {
  const { id, people } = await classOf(2);
  const [host, guest] = people;
  await refused(guest.changeParty(id, SWITCH), "not-host");
  await refused(guest.changeParty(id, { ...SWITCH, hostId: host.id }), "not-host");
  expect((await host.party(id)).madeUpNames).toBe(false);
  await host.changeParty(id, SWITCH);
  await expect(host.changeParty(id, { madeUpNames: false })).rejects.toThrow("keeps them");
});

test("a made-up name is exported and erased with its player, however late", async () => {
  const { service, id, people } = await classOf(2);
  const [host, guest] = people;
  const name = namesIn(await host.changeParty(id, SWITCH))[guest.id];
  service.passTime(100 * DAY);
  expect((await guest.exportData()).parties).toMatchObject([{ id, madeUpName: name }]);
  await guest.deleteMe();
  await service.sweep();
  const stored = await itemsAsText(service, /^party#/);
  expect(stored).toContain(host.id);
  expect(stored).not.toContain(guest.id);
});

describe("its games", () => {
  test("show made-up names, those played before the switch too, for as long as they are kept", async () => {
    const { service, id, people, visitor, matchOf } = await classOf(2);
    const [host, guest] = people;
    const dealt = await host.startPartyGame(id, { game: "mastermind" });
    const solo = await resign(host, await matchOf(host));
    await resign(guest, await matchOf(guest));
    await host.startPartyGame(id, { game: "connect-four" });
    const paired = await resign(guest, await matchOf(guest));
    await host.startPartyGame(id, { game: "yahtzee", together: true });
    const table = await matchOf(guest);

    const names = namesIn(await host.changeParty(id, SWITCH));
    const now = await matchOf(guest);
    expect(now.version).toBeGreaterThan(table.version);
    expect(now.seats[now.seat].name).toBe(names[guest.id]);
    const { entries } = await guest.challenge(dealt.round.challengeId);
    expect(namesIn({ members: entries })).toEqual(names);
    expectNoTypedName(await guest.openMatches());

    for (const days of [0, 80]) {
      service.passTime(days * DAY);
      for (const reader of [host, guest, visitor]) {
        for (const match of [solo, paired])
          expectNoTypedName([await reader.match(match.id), await reader.record(match.id)]);
      }
      expectNoTypedName([await guest.myMatches(), (await guest.exportData()).matches]);
    }
  });

  test("name a latecomer, and leave a player's other games alone", async () => {
    const { service, id, people } = await classOf(1);
    await people[0].changeParty(id, SWITCH);
    await people[0].startPartyGame(id, { game: "yahtzee" });
    const late = await service.player("Typed late");
    await late.enterParty(id);
    const party = await late.joinPartyGame(id);
    const own = await late.startDaily("yahtzee");
    const open = await late.openMatches();
    expect(Object.fromEntries(open.map((match) => [match.id, match.seats[0].name]))).toEqual({
      [party.matchId]: namesIn(party)[late.id],
      [own.id]: "Typed late",
    });
  });

  test("push made-up names", async () => {
    const { postPush, newDevice } = await startPushService();
    const service = await serviceFor(undefined, { postPush });
    const { id, people } = await partyOf(service, "Typed 0", "Typed 1");
    const phones = people.map(() => newDevice());
    for (const [index, { subscription }] of phones.entries())
      await people[index].subscribe({ ...subscription, games: true, reminder: null });
    const names = Object.values(namesIn(await people[0].changeParty(id, SWITCH)));
    await people[0].startPartyGame(id, { game: "connect-four" });
    service.passTime(NOTICE_DELAY);
    await service.sweep();
    const pushed = phones.flatMap(({ posts }) => posts.flatMap(({ message }) => message.names));
    expect(pushed).toEqual([expect.toBeOneOf(names)]);
  });

  test("pass their names on to a rematch", async () => {
    const { id, people, matchOf } = await classOf(2);
    const [host, guest] = people;
    await host.changeParty(id, SWITCH);
    await host.startPartyGame(id, { game: "connect-four" });
    const played = await resign(guest, await matchOf(guest));
    expectNoTypedName([await guest.rematch(played.id), await host.rematch(played.id)]);
  });
});
