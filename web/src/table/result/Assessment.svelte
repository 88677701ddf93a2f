<script lang="ts">
  import { untrack } from "svelte";
  import type { Seat } from "#rules";
  import { coach } from "#web/coach/coaching.svelte.ts";
  import SkillAndLuck from "#web/coach/SkillAndLuck.svelte";
  import { messageOf } from "#web/platform/loading/faults.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import type { LiveMatch } from "../live/live-match.svelte.ts";

  const { live, seat }: { live: LiveMatch; seat: Seat } = $props();

  const review = resource(async () => {
    const match = untrack(() => live.latest);
    return coach(match, await live.referee.record(match.id), seat).review;
  });
</script>

<SkillAndLuck review={review.value} pending={review.error ? messageOf(review.error) : undefined} />
