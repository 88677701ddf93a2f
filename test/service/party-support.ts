import { expect } from "vitest";
import type { Service } from "#test/support/service.ts";
import { solveIn } from "./support.ts";

export const refused = (request, code: string) => expect(request).rejects.toMatchObject({ code });
export const scores = ({ members }) =>
  members.map(({ player, points }) => `${player.name} ${points}`);

/** The first is the host. */
export async function partyOf(on: Service, ...names: string[]) {
  const people = await Promise.all(names.map(on.player));
  const { id, code } = await people[0].createParty();
  for (const guest of people.slice(1)) await guest.joinParty(code);
  const matchOf = async (player) => player.match((await player.party(id)).matchId);
  const solve = async (player, guesses) => solveIn(on, player, await matchOf(player), guesses);
  return { id, code, people, matchOf, solve };
}
