<script lang="ts">
  import type { Match } from "#api";
  import { plural } from "#rules/text.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { loadToday } from "#web/standings/daily/load.ts";
  import { POINTS_IN_ALL, doneDailies, pointsOf } from "#web/standings/daily/progress.ts";
  import { shareText } from "#web/standings/daily/share-text.ts";
  import ShareButtons from "#web/standings/daily/ShareButtons.svelte";
  import Button from "#web/ui/Button.svelte";
  import Icon from "#web/ui/Icon.svelte";

  /** Where a finished daily leaves the player's day. */
  const { match }: { match: Match } = $props();

  const day = resource(loadToday);
  // An attempt may end after its day has, and then today's figures are not its own.
  const today = $derived(day.value?.day === match.daily?.day ? day.value : undefined);
  const left = $derived(today && today.challenges.length - doneDailies(today).length);
</script>

<div class="result">
  <p class="row">
    {#if today}
      <span><Icon name="trophy" /> {pointsOf(today)}/{POINTS_IN_ALL} today</span>
      {#if today.streak.current > 0}<span>
          <Icon name="flame" />
          {today.streak.current}-day streak
        </span>{/if}
    {:else if day.value}
      A new day’s challenges are waiting.
    {/if}
  </p>
  <Button variant="primary" icon="calendar" href="/daily">
    {left ? plural(left, "more challenge") : "Today’s challenges"}
  </Button>
  <div class="share row">
    {#if today}<ShareButtons text={shareText(today, location.origin)} />{/if}
  </div>
</div>

<style>
  /* Each row has its height before the day has loaded. */
  .result {
    display: grid;
    grid-template-rows: minmax(1lh, auto) auto minmax(var(--tap), auto);
    gap: var(--space-3);
  }

  p {
    --gap: 0 var(--space-4);
    justify-content: center;
    font-weight: 600;
  }

  span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
  }

  .share > :global(button) {
    flex: 1 1 auto;
  }
</style>
