<!-- All that a result leaves for those who ask. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Review } from "#engines";
  import SkillAndLuck from "#web/coach/SkillAndLuck.svelte";
  import { messageOf } from "#web/platform/loading/faults.ts";
  import type { Resource } from "#web/platform/loading/resource.svelte.ts";
  import type { Match } from "#api";
  import Ranking from "./Ranking.svelte";
  import ReviewLinks from "./ReviewLinks.svelte";

  interface Props {
    match: Match;
    hasLost: boolean;
    /** Left out where no one seat is the player's. */
    review: Resource<Review | undefined> | undefined;
    /** What the game has to say of itself. */
    story: Snippet;
  }

  const { match, hasLost, review, story }: Props = $props();
</script>

<div class="stack" {@attach (details) => details.scrollIntoView({ block: "nearest" })}>
  <ReviewLinks id={match.id} />
  {@render story()}
  {#if review}
    <SkillAndLuck
      review={review.value}
      pending={review.error ? messageOf(review.error) : undefined}
    />
  {/if}
  <Ranking {match} {hasLost} />
</div>

<style>
  div {
    --gap: var(--space-3);
  }
</style>
