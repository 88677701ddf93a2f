import { nextTask } from "#web/platform/browser/tasks.ts";
import type { LiveMatch } from "../live/live-match.svelte.ts";
import type Controls from "./Controls.svelte";
import type { Replayer, Stage } from "./replayer.svelte.ts";

export interface Replay {
  readonly replayer: Replayer;
  readonly Controls: typeof Controls;
}

export async function loadReplay({ referee, latest }: LiveMatch, stage: Stage): Promise<Replay> {
  const [record, parts] = await Promise.all([
    referee.record(latest.id),
    import("./index.ts"),
    // With the rest, so that the page is laid out once.
    stage.isReviewing() && import("./MatchReview.svelte"),
  ]);
  const replayer = new parts.Replayer(record, stage);
  await nextTask();
  return { replayer, Controls: parts.Controls };
}
