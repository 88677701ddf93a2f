<!-- The games that wait, the streak and the dailies, in one line that has its height before it has loaded. -->
<script lang="ts">
  import { waitsOnMe } from "#api/matches/turns.ts";
  import * as t from "#text/home";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { fresh } from "#web/platform/loading/fresh.svelte.ts";
  import { openGames } from "#web/play/open-games/open-games.svelte.ts";
  import { loadToday } from "#web/standings/daily/load.ts";
  import { doneDailies } from "#web/standings/daily/progress.ts";
  import Icon from "#web/ui/Icon.svelte";

  const day = fresh(loadToday);
  const waiting = $derived(openGames.matches?.filter(waitsOnMe).length ?? 0);
</script>

<p class="row">
  {#if day.value}
    {const { streak, challenges } = $derived(day.value)}
    {#if waiting > 0}{t.gamesWaiting({ count: waiting })} ·{/if}
    <a href={linkTo("/daily")}>
      {#if streak.current > 0}<Icon name="flame" /> {t.streak({ days: streak.current })} ·{/if}
      {t.dailiesDone({ done: doneDailies(day.value).length, count: challenges.length })}
    </a>
  {/if}
</p>

<style>
  p {
    gap: 0 var(--space-1);
    min-height: 1.5rem;
    font-size: clamp(0.75rem, 3.5vw, 0.9375rem);
    font-weight: 600;

    @media (width >= 48rem) {
      justify-content: center;
    }
  }

  a {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 1.5rem;
  }
</style>
