import { expect } from "vitest";
import { decodeRow } from "#functions/store/codec.ts";
import type { Service } from "#test/support/service.ts";
import { everyItem, solveIn } from "./support.ts";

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

/** All that is stored in the partitions whose keys match, unpacked. */
export async function itemsAsText(service: Service, partitions: RegExp): Promise<string> {
  const items = (await everyItem(service)).filter(({ pk }) => partitions.test(pk.S));
  return JSON.stringify(items.map((item) => ({ ...item, ...decodeRow(item) })));
}
