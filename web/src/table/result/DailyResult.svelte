<!-- Where a finished daily leads. -->
<script lang="ts">
  import type { Match, Today } from "#api";
  import * as t from "#text/result";
  import Milestone from "#web/standings/daily/Milestone.svelte";
  import { isRoundStreak } from "#web/standings/daily/milestones.ts";
  import { doneDailies } from "#web/standings/daily/progress.ts";
  import Button from "#web/ui/Button.svelte";

  const { match, today }: { match: Match; today: Today | undefined } = $props();

  const done = $derived(today ? doneDailies(today) : []);
  const left = $derived(today && today.challenges.length - done.length);
  const keptTheStreak = $derived(
    done.every(({ matchId, reason }) => (matchId === match.id) === (reason === "finished")),
  );
</script>

{#if today && keptTheStreak && isRoundStreak(today.streak)}
  <p><Milestone icon="flame">{t.streak({ days: today.streak.current })}</Milestone></p>
{/if}
<Button variant="primary" size="large" icon="calendar" href="/daily" autofocus>
  {#if left === undefined}{t.todaysDailies()}
  {:else if left > 0}{t.moreDailies({ count: left })}
  {:else}{t.seeYourDay()}{/if}
</Button>
