import { matchAt } from "#functions/matches/match.ts";
import { addPointers } from "#functions/matches/pointers.ts";
import { encodeItem } from "#functions/store/codec.ts";
import { range, sum } from "#rules";
import { largestMatch, seededId } from "#test/support/largest.ts";
import { unitsOf } from "#test/support/meter.ts";
import { startService } from "#test/support/service.ts";
import { rounded } from "#test/support/timing.ts";

const OPEN_GAMES = 20;

/** As DynamoDB counts it, but for a few bytes of each number. */
const bytesOf = (item) =>
  sum(
    Object.entries(item).map(([name, { S, N, B }]) => name.length + Buffer.byteLength(S ?? N ?? B)),
  );

function largestAdagrams(idLength: number, isPacked: boolean) {
  const seat = () => ({ kind: "human", playerId: seededId(20) });
  const sizes = Array.from(largestMatch("adagrams", idLength, seat), (data) =>
    bytesOf(encodeItem({ ...matchAt(data.id), isPacked }, { data, stamp: seededId(8) })),
  );
  const units = sizes.map((bytes) => Math.ceil(bytes / 1024));
  return { idLength, isPacked, moves: sizes.length, KB: units.at(-1), "write units": sum(units) };
}

/** The same eight people, in games that are each one move from their end. */
async function openMatches(game: "yahtzee" | "adagrams") {
  const service = await startService(new Date().toISOString());
  const players = await Promise.all(range(8).map(() => service.player()));
  const seat = (index) => ({ kind: "human", playerId: players[index].id });
  const late = [...largestMatch(game, 8, seat)].at(-2);
  for (const match of range(OPEN_GAMES).map(() => ({ ...late, id: seededId(20) }))) {
    await service.store.put(matchAt(match.id), match);
    await addPointers(service.store, match, players[0].id);
  }
  let listed = 0;
  const { reads } = await unitsOf(
    service,
    async () => (listed = (await players[0].openMatches()).length),
  );
  await service.close();
  return { game, listed, "read units for each": rounded(reads / listed) };
}

export async function run() {
  console.log("The largest game of Adagrams, written after every move");
  console.table(
    [8, 36].flatMap((length) => [false, true].map((isPacked) => largestAdagrams(length, isPacked))),
  );
  console.log("GET /me/open-matches, with each game's largest eight-seat match");
  console.table([await openMatches("yahtzee"), await openMatches("adagrams")]);
}
