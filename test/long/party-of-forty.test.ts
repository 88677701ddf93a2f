import { expect, onTestFinished, test } from "vitest";
import { GAME_IDS, sum } from "#rules";
import { serviceFor } from "#test/service/support.ts";
import { openEvening } from "#test/support/evening.ts";

const POINTS_A_GAME = (40 * 41) / 2;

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
