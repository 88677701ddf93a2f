// A site on disk with some history, which the terminal and the API are both timed against.
import { join } from "node:path";
import { DAY, isoTime } from "#functions/base/time.ts";
import { seedCrowd } from "#test/support/crowd.ts";
import { ME, OPEN, playToEnd, resign, startSolo } from "#test/support/players.ts";
import { startService } from "#test/support/service.ts";
import type { Size } from "./games.ts";

const CONTENTS = {
  small: { crowd: 20, friends: 2, days: 2, openMatches: 1 },
  large: { crowd: 300, friends: 39, days: 14, openMatches: 20 },
};

export type Site = Awaited<ReturnType<typeof openSite>>;

export async function openSite(folder: string, size: Size, pages?: string) {
  const contents = CONTENTS[size];
  const data = join(folder, "data");
  const service = await startService(isoTime(Date.now() - contents.days * DAY), {
    data,
    site: pages,
  });
  await seedCrowd(service, contents.crowd);

  const regular = await service.player();
  for (let left = contents.days; left > 0; left--) {
    await resign(regular, await regular.startDaily("mastermind"));
    await playToEnd([regular], await startSolo(regular, "adagrams", { options: { rounds: 1 } }));
    service.passTime(DAY);
  }
  for (let left = contents.openMatches; left > 0; left--) {
    await regular.createMatch({ game: "yahtzee", seats: [ME, OPEN], secondsPerStep: 86_400 });
  }

  const league = await regular.createLeague("Friends");
  const challenge = await regular.createChallenge({ game: "mastermind" });
  const party = await regular.createParty();
  for (let left = contents.friends; left > 0; left--) {
    const friend = await service.player();
    await friend.joinLeague(league.id);
    await friend.joinParty(party.code);
    await resign(friend, await friend.startDaily("mastermind"));
    await resign(friend, await friend.attempt(challenge.id));
  }
  return { service, data, regular, league, challenge, party };
}
