<script lang="ts">
  import type { Match } from "#api";
  import Review from "#web/coach/Review.svelte";
  import { loadCoachUi } from "#web/games/load-coach.ts";
  import { seatNames } from "#web/play/match-text.ts";
  import { ownSeat } from "../seating.ts";
  import type { Replayer } from "./replayer.svelte.ts";

  const { match, replayer }: { match: Match; replayer: Replayer } = $props();
</script>

<Review
  {match}
  record={replayer.record}
  names={seatNames(match.seats)}
  seat={match.seat ?? match.seats.findIndex(({ kind }) => kind === "human")}
  me={ownSeat(match)}
  loadUi={loadCoachUi}
  viewAt={replayer.viewAt}
  onshow={replayer.show}
/>
