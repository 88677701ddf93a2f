// Many who come at once cost what they would in turn, and exactly as many get in as there is room for.
import { expect, test } from "vitest";
import { MAX_CHALLENGE_PLAYERS, MAX_LEAGUE_MEMBERS, MAX_PARTY_PLAYERS } from "#api";
import { range } from "#rules";
import { startSolo } from "#test/support/players.ts";
import { serviceFor } from "./support.ts";

const DOORS = {
  party: {
    room: MAX_PARTY_PLAYERS,
    crowd: 44,
    open: (host) => host.createParty({ playing: false }),
    enter: (player, id) => player.enterParty(id),
    count: async (host, id) => (await host.party(id)).members.length,
  },
  challenge: {
    room: MAX_CHALLENGE_PLAYERS,
    crowd: 220,
    open: (host) => host.createChallenge({ game: "yahtzee" }),
    enter: (player, id) => player.attempt(id),
    count: async (host, id) => (await host.challenge(id)).stillPlaying,
  },
  league: {
    room: MAX_LEAGUE_MEMBERS - 1,
    crowd: 54,
    open: (host) => host.createLeague("Class"),
    enter: (player, id) => player.joinLeague(id),
    count: async (host, id) => (await host.league(id)).week.length - 1,
  },
};

test.each(Object.entries(DOORS))(
  "a crowd at a %s",
  async (name, { room, crowd, open, enter, count }) => {
    const service = await serviceFor();
    const [host, first] = [await service.player(), await service.player()];
    const players = [];
    while (players.length < crowd) players.push(await service.player());
    const [quiet, busy] = [await open(host), await open(host)];
    const alone = await service.record(() => enter(first, quiet.id));

    let answers;
    const calls = await service.record(async () => {
      answers = await Promise.allSettled(players.map((player) => enter(player, busy.id)));
    });
    const refusals = answers.flatMap(({ reason }) => reason?.code ?? []);
    expect(refusals).toEqual(Array(crowd - room).fill(`${name}-full`));
    expect(await count(host, busy.id)).toBe(room);
    // A longer table of names can take one call more.
    expect(calls.length).toBeLessThanOrEqual(crowd * (alone.length + 1));
  },
);

test("of ten ranked games that are asked for at once, and may be refused, one is made", async () => {
  const ada = await (await serviceFor()).player();
  const answers = await Promise.allSettled(
    range(10).map(() => startSolo(ada, "mastermind", { ifRankedOpen: "refuse" })),
  );
  expect(answers.flatMap(({ reason }) => reason?.code ?? [])).toEqual(
    Array(9).fill("ranked-game-open"),
  );
  expect((await ada.myMatches()).matches).toMatchObject([{ ranked: true }]);
});
