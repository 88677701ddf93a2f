import {
  matchView,
  ok,
  parseOptions,
  randomStream,
  replay,
  type MatchRecord,
  type Result,
} from "#rules";
import { refuseRecord } from "#rules/match/record-refusals.ts";
import { loadEngineFor } from "./registry.ts";

/** Checks that a daily's record holds the game that its seed deals, and gives its true score. */
export async function verifyDaily(record: MatchRecord): Promise<Result<number>> {
  const { game, seed, seats } = record;
  const { daily } = await loadEngineFor(game);
  const { options, bots } = daily.deal(randomStream(seed, "daily"));
  const dealt = [parseOptions(game, options), bots];
  const played = [parseOptions(game, record.options), seats.map(({ level }) => level ?? null)];
  if (JSON.stringify(played) !== JSON.stringify(dealt)) {
    return refuseRecord("wrong-result/not-daily");
  }

  const positions = replay(record);
  if (!positions.ok) return positions;
  const end = positions.value.at(-1);
  if (!end?.result) return refuseRecord("wrong-result/unfinished");
  const seat = bots.indexOf(null);
  const score = daily.score(matchView(end, seat), seat, end.result, record.daily?.edition ?? 1);
  const claimed = record.daily?.score ?? score;
  return claimed === score
    ? ok(score)
    : refuseRecord("wrong-result/daily-score", { score, claimed });
}
