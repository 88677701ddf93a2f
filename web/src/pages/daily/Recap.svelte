<script lang="ts">
  import * as t from "#text/daily-page";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { boardPath } from "#web/standings/boards.ts";
  import Milestone from "#web/standings/daily/Milestone.svelte";
  import { isRoundStreak } from "#web/standings/daily/milestones.ts";
  import { placeText } from "#web/standings/place-text.ts";
  import type { DailyMemory } from "./memory.ts";

  const { today, recap }: Pick<DailyMemory, "today" | "recap"> = $props();
</script>

{#if recap.length > 0}
  <section class="card stack" aria-label={t.recap()}>
    {#if today.streak.current > 1}
      <p class={{ display: isRoundStreak(today.streak) }}>
        <Milestone icon="flame">
          {t.streakLength({ days: today.streak.current, isRound: isRoundStreak(today.streak) })}
        </Milestone>
      </p>
    {/if}
    {#each recap as { label, text, board, placing } (label)}
      <p>
        <b>{label}</b>
        {text}
        {#if board && placing}
          {const place = $derived(placeText(placing))}
          <a href={linkTo(boardPath(board))}>
            {board.game === "overall" ? t.placeOverall({ place }) : place}
          </a>
        {/if}
      </p>
    {/each}
  </section>
{/if}

<style>
  section {
    --gap: var(--space-1);
    padding-block: var(--space-3);
  }

  .display {
    font-size: var(--text-l);
  }

  a {
    white-space: nowrap;
  }
</style>
