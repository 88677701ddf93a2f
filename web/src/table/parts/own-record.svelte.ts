import { untrack } from "svelte";
import type { Match } from "#api";
import { isLocalId } from "#referee/ids.ts";
import { isAided } from "#web/coach/hints-used.ts";
import type { GameUi, Position } from "#web/games/game-ui.ts";
import { askToPersist } from "#web/platform/storage/persistence.ts";
import { noteRankedPlay } from "#web/play/ranked/ranked-views.ts";

/** Keeps what this browser knows of its player in step with the match on the table. */
export function keepOwnRecord(now: () => { ui: GameUi; match: Match; position: Position }): void {
  $effect.pre(() => {
    const { ui, match, position } = now();
    if (match.ranked && match.seat !== null) noteRankedPlay(match);
    if (match.seat !== null && (position.outcome || (isLocalId(match.id) && match.version > 1)))
      askToPersist();
    const isUnaided = position.outcome && !isAided(match);
    if (isUnaided && match.seat !== null) untrack(() => ui.onUnaidedEnd?.(position, match));
  });
}
