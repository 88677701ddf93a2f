import { expect, onTestFinished, test } from "vitest";
import { SECOND } from "#functions/base/time.ts";
import { forgetNamesOf } from "#functions/parties/names.ts";
import { GAME_IDS, sum } from "#rules";
import { serviceFor } from "#test/service/support.ts";
import { openEvening } from "#test/support/evening.ts";
import { unitsOf } from "#test/support/meter.ts";
import { resign } from "#test/support/players.ts";
import { removeFolders, synthesise } from "#test/template/synthesise.ts";

const POINTS_A_GAME = (40 * 41) / 2;
/** With the host's. */
const NAMES = 41;

test("40 players go through all four games, and no move makes another phone fetch", async () => {
  const service = await serviceFor(undefined, { rateLimits: true });
  const { code, counts, phones, playRound, close } = await openEvening(service);
  onTestFinished(close);
  await expect((await service.player()).joinParty(code)).rejects.toMatchObject({
    code: "party-full",
  });

  const games = [...GAME_IDS, "connect-four"];
  const pairs = new Set();
  let previous;
  for (const [index, game] of games.entries()) {
    const before = { ...counts };
    const party = await playRound({ game });
    const { round, members } = party;
    expect(round).toMatchObject({ game, isOver: true });
    expect(sum(members.map(({ points }) => points))).toBe(POINTS_A_GAME * (index + 1));
    for (const { client, match } of phones) {
      const { score } = round.contenders.find(({ player }) => player.id === client.id);
      expect(score).toBe(match.status.scores[match.seat]);
    }

    // Each of 41 devices hears of the start and of the end. A phone also looks when it finishes.
    if (index > 0) expect(counts.notifications - before.notifications).toBe(2 * 41);
    expect(counts.partyReads - before.partyReads).toBeLessThanOrEqual(3 * 41);

    if (round.format === "deal") {
      expect(new Set(phones.map(({ match }) => match.commitment)).size).toBe(1);
      continue;
    }
    const scoreBefore = (id) => previous?.contenders.find(({ player }) => player.id === id).score;
    const tables = round.tables.map((_, table) =>
      round.contenders.filter((each) => each.table === table).map(({ player }) => player.id),
    );
    for (const pair of tables) pairs.add(String(pair.toSorted()));
    // Only a draw can leave a group with an odd number, or with one pair that has met.
    const draws = previous?.contenders.filter(({ score }) => score === 0.5).length ?? 0;
    const unlike = tables.filter(([a, b]) => scoreBefore(a) !== scoreBefore(b));
    expect(unlike.length).toBeLessThanOrEqual(draws);
    previous = round;
  }
  expect(pairs.size).toBe(40);
});

test("a read of a party of 40 costs a few units, whatever is being played", async () => {
  const service = await serviceFor();
  const { host, phones, close } = await openEvening(service, { sockets: false });
  onTestFinished(close);
  const [{ client, party }] = phones;
  const read = () => unitsOf(service, () => client.party(party.id));

  /** A read that finds nothing new writes nothing. Once a minute, one renews copies of `items`. */
  async function expectUnits(most: number, items: number) {
    for (const isCopyOld of [false, true, false]) {
      if (isCopyOld) service.passTime(60 * SECOND);
      const { reads, writes } = await read();
      // Its function then also asks whether the site is paused.
      expect(reads).toBeLessThanOrEqual(most + (isCopyOld ? items + 1 : 0));
      expect(writes > 0).toBe(isCopyOld);
    }
  }

  await expectUnits(3, NAMES);
  for (const [game, most, tables] of [
    ["yahtzee", 7, 40],
    ["connect-four", 5, 20],
  ]) {
    await host.startPartyGame(party.id, { game });
    // A note that is renewed is read first.
    await expectUnits(most, NAMES + 2 * tables);

    const moving = await client.match((await client.party(party.id)).matchId);
    await resign(client, moving);
    expect((await read()).reads).toBeLessThanOrEqual(most);

    await host.closePartyGame(party.id);
    await expectUnits(5, NAMES);
  }
});

test.each(["adagrams", "connect-four"])(
  "40 players start %s within one second of the smallest stack's limits",
  async (game) => {
    const { assembly } = synthesise({ dailySpendLimit: 0.1 });
    onTestFinished(removeFolders);
    const service = await serviceFor();
    const { host, phones, close } = await openEvening(service);
    onTestFinished(close);
    const { id } = phones[0].party;
    const answered = () => service.lines.filter(({ message }) => message === "Answered").length;

    // A party's busiest moment: every phone reads the party, and then its match.
    const before = answered();
    const { reads, writes } = await unitsOf(service, async () => {
      await host.startPartyGame(id, { game });
      // At worst, they all find that the copy of the names has gone.
      await forgetNamesOf(service.store, host.id);
      await Promise.all(
        phones.map(async ({ client }) => client.match((await client.party(id)).matchId)),
      );
    });
    const { MaxReadRequestUnits, MaxWriteRequestUnits } =
      assembly.one("AWS::DynamoDB::Table").OnDemandThroughput;
    expect(reads).toBeLessThanOrEqual(MaxReadRequestUnits);
    expect(writes).toBeLessThanOrEqual(MaxWriteRequestUnits);
    for (const { DefaultRouteSettings } of assembly.all("AWS::ApiGatewayV2::Stage"))
      expect(answered() - before).toBeLessThanOrEqual(DefaultRouteSettings.ThrottlingRateLimit);
  },
);
