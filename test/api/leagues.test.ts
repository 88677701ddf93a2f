import { expect, test } from "vitest";
import { expectRefusal, useServer } from "./support.ts";

const site = useServer();

test("a member can leave and come back, but not after the founder has removed them", async () => {
  const [ada, bob] = await site.players(2);
  const { id } = await ada.createLeague("The Club");
  expect(await site.visitor().league(id)).toMatchObject({ name: "The Club", isMember: false });
  await bob.joinLeague(id);
  await expectRefusal(bob.removeMember(id, ada.id), 403, "not-founder");

  await bob.removeMember(id, bob.id);
  expect(await bob.myLeagues()).toEqual([]);
  await Promise.all([bob.joinLeague(id), bob.joinLeague(id)]);
  expect(await bob.myLeagues()).toEqual([{ id, name: "The Club", members: 2 }]);

  await ada.removeMember(id, bob.id);
  await expectRefusal(bob.joinLeague(id), 403, "removed-from-league");
  await ada.removeMember(id, ada.id);
  await expectRefusal(ada.league(id), 404);
  await expect(ada.removeMember(id, ada.id)).resolves.toBeUndefined();
});

test("a league holds fifty, however many ask at once", async () => {
  const [founder, ...others] = await site.players(53);
  const { id } = await founder.createLeague("Year 9");
  for (const other of others.slice(0, 44)) await other.joinLeague(id);
  const answers = await Promise.allSettled(others.slice(44).map((other) => other.joinLeague(id)));
  expect(answers.flatMap((answer) => answer.reason?.code ?? [])).toEqual(
    Array(3).fill("league-full"),
  );
  expect((await founder.league(id)).today).toHaveLength(50);
  expect((await site.visitor().league(id)).closedBecause).toContain("its 50 players");
});

test("a player is in twenty leagues at most, however many requests race", async () => {
  const ada = await site.player();
  for (let made = 0; made < 17; made++) await ada.createLeague("League");
  const answers = await Promise.allSettled(
    Array.from({ length: 23 }, () => ada.createLeague("League")),
  );
  expect(answers.flatMap((answer) => answer.reason?.code ?? [])).toEqual(
    Array(20).fill("too-many-leagues"),
  );
  const leagues = await ada.myLeagues();
  expect(leagues).toHaveLength(20);
  await expectRefusal(ada.createLeague("One more"), 409, "too-many-leagues");
  await ada.removeMember(leagues[0].id, ada.id);
  await ada.createLeague("In its place");
});

test("asking again for a league whose answer was lost makes no second one", async () => {
  const ada = await site.player();
  const first = await ada.createLeague("Family", "one-request");
  expect(await ada.createLeague("Family", "one-request")).toEqual(first);
  expect(await ada.myLeagues()).toHaveLength(1);
});
