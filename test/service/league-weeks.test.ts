// A league's past weeks, as a member finds them when the week turns.
import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { expect, test } from "vitest";
import { createClient } from "#api";
import { addDays, DAY, dayOf, HOUR, mondayOf } from "#functions/base/time.ts";
import { playToEnd } from "#test/support/players.ts";
import { readFixture } from "../promises/fixtures.ts";
import { serviceFor, solveDaily } from "./support.ts";

const FIRST_MINUTE = "T00:00:30Z";

/** Late on a Sunday whose game is Mastermind, Ada has won 75 points. */
async function leagueOnSundayNight() {
  const service = await serviceFor("2027-01-03T23:50:00Z");
  const [ada, bob] = await Promise.all(["Ada", "Bob"].map(service.player));
  const { id } = await ada.createLeague("Family");
  await bob.joinLeague(id);
  while ((await ada.leagueDeals(id)).days.at(-1).game !== "mastermind") service.passTime(7 * DAY);
  const monday = mondayOf(dayOf(service.now()));
  await solveDaily(service, ada, await ada.playLeagueDeal(id), 5);
  return {
    ...{ service, id, ada, bob },
    won: ({ id: winner, name }, points) => ({ monday, winners: [{ id: winner, name }], points }),
    turnWeek: () => service.setTime(addDays(monday, 7) + FIRST_MINUTE),
    pastWeeks: async () => (await bob.leagueDeals(id)).pastWeeks,
  };
}

test("last week shows from the first minute of Monday, and once, when it is decided", async () => {
  const { service, id, ada, won, turnWeek, pastWeeks } = await leagueOnSundayNight();
  turnWeek();
  expect(await pastWeeks()).toEqual([won(ada, 75)]);
  await playToEnd([ada], await ada.playLeagueDeal(id));
  expect(await pastWeeks()).toEqual([won(ada, 75)]);
  service.passTime(HOUR);
  await service.sweep();
  expect(await pastWeeks()).toEqual([won(ada, 75)]);
});

test("a game left open on Sunday night may still win the week", async () => {
  const { service, id, ada, bob, won, turnWeek, pastWeeks } = await leagueOnSundayNight();
  const open = await bob.playLeagueDeal(id);
  turnWeek();
  expect(await pastWeeks()).toEqual([{ ...won(ada, 75), stillPlaying: 1 }]);
  await solveDaily(service, bob, open, 3);
  expect(await pastWeeks()).toEqual([won(bob, 100)]);
  service.passTime(HOUR);
  expect(await pastWeeks()).toEqual([won(bob, 100)]);
});

test("a game that is never finished holds the week up for only an hour", async () => {
  const { service, id, ada, bob, won, turnWeek, pastWeeks } = await leagueOnSundayNight();
  await bob.playLeagueDeal(id);
  turnWeek();
  service.passTime(HOUR);
  expect(await pastWeeks()).toEqual([won(ada, 75)]);
});

test.each([
  ["nothing has run", 3, false],
  ["only the sweeper has run", 60, true],
])("a week is there when %s for %i idle weeks", async (_, weeks, isSwept) => {
  const { service, ada, won, turnWeek, pastWeeks } = await leagueOnSundayNight();
  turnWeek();
  service.passTime(HOUR);
  if (isSwept) await service.sweep();
  service.passTime(weeks * 7 * DAY - HOUR);
  expect(await pastWeeks()).toEqual([won(ada, 75)]);
});

test.each(["format-2", "format-2-1.1.0"])(
  "the leagues of %s show on Monday morning every week that they then keep",
  async (name) => {
    const [{ time, token }] = readFixture(`${name}.answers.ndjson`);
    const service = await serviceFor(time);
    const items = readFixture(`${name}.items.ndjson`);
    for (const Item of items) {
      const put = new PutItemCommand({ TableName: service.services.tableName, Item });
      await service.database.client.send(put);
    }
    const { pk, data } = items.find(({ sk }) => sk.S === "deals");
    const player = createClient({ baseUrl: service.url, token });
    const read = () => player.leagueDeals(pk.S.replace("league#", ""));
    const { days, week, pastWeeks } = await read();
    expect(pastWeeks).toHaveLength(JSON.parse(data.S).pastWeeks.length);
    const [{ player: leader, points }] = week;
    const latest = points > 0 ? [{ monday: days[0].day, winners: [leader], points }] : [];

    service.setTime(addDays(days[0].day, 7) + FIRST_MINUTE);
    expect((await read()).pastWeeks).toMatchObject([...latest, ...pastWeeks]);
    service.passTime(HOUR);
    expect((await read()).pastWeeks).toEqual([...latest, ...pastWeeks]);
  },
);
