<script lang="ts">
  import type { GameId } from "#rules";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/me-progress";
  import { api } from "#web/platform/api.ts";
  import { fresh } from "#web/platform/loading/fresh.svelte.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Loaded from "#web/ui/Loaded.svelte";
  import Select from "#web/ui/Select.svelte";
  import { countGames, UNPLAYED } from "./counted-games.ts";
  import GameProgress from "./GameProgress.svelte";

  /** While the server can't be asked, only the games on this device are counted. */
  const { isOffline = false }: { isOffline?: boolean } = $props();

  const counted = fresh(async () => {
    const [stats, dailies] =
      session.token && !isOffline ? await Promise.all([api.stats(), api.dailyStats()]) : [];
    return { ...(await countGames(stats?.games ?? {})), dailies };
  });

  const lastPlayed = (game: GameId): number =>
    Date.parse(counted.value?.games[game]?.recent.at(-1)?.endedAt ?? "") || 0;

  let game = $derived(
    GAME_IDS.reduce((one, other) => (lastPlayed(other) > lastPlayed(one) ? other : one)),
  );
</script>

<section class="stack" aria-label={t.title()} data-game={game}>
  <div class="heading">
    <h2>{t.title()}</h2>
    <Select
      label={t.game()}
      hideLabel
      options={GAME_IDS.map((value) => ({ value, label: GAME_TITLES[value] }))}
      bind:value={game}
    />
  </div>
  {#if isOffline}
    <p class="small muted">{t.offline()}</p>
  {/if}
  <Loaded of={counted} rows={2}>
    {#snippet children({ games, shared, dailies })}
      {#key game}<GameProgress
          {game}
          stats={games[game] ?? UNPLAYED}
          dailies={dailies?.[game]}
          {shared}
        />{/key}
    {/snippet}
  </Loaded>
</section>

<style>
  section {
    --gap: var(--space-3);
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }
</style>
