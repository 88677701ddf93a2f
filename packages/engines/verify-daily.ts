import {
  matchView,
  ok,
  parseOptions,
  randomStream,
  refuse,
  replay,
  type MatchRecord,
  type Result,
} from "#rules";
import { loadEngineFor } from "./registry.ts";

/** Checks that a daily's record holds the game that its seed deals, and gives its true score. */
export async function verifyDaily(record: MatchRecord): Promise<Result<number>> {
  const { game, seed, seats } = record;
  const { daily } = await loadEngineFor(game);
  const { options, bots } = daily.deal(randomStream(seed, "daily"));
  const dealt = [parseOptions(game, options), bots];
  const played = [parseOptions(game, record.options), seats.map(({ level }) => level ?? null)];
  if (JSON.stringify(played) !== JSON.stringify(dealt)) {
    return refuse("wrong-result", "The game is not the daily that its seed deals.");
  }

  const positions = replay(record);
  if (!positions.ok) return positions;
  const end = positions.value.at(-1);
  if (!end?.result) return refuse("wrong-result", "The moves stop before the game is over.");
  const seat = bots.indexOf(null);
  const score = daily.score(matchView(end, seat), seat, end.result, record.daily?.edition ?? 1);
  const claimed = record.daily?.score ?? score;
  return claimed === score
    ? ok(score)
    : refuse(
        "wrong-result",
        `The moves give a daily score of ${score}, but the record says ${claimed}.`,
      );
}
