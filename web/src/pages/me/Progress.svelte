<script lang="ts">
  import type { GameStats } from "#api";
  import type { GameId } from "#rules";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import { readJournal } from "#web/coach/journal/journal.ts";
  import { api } from "#web/platform/api.ts";
  import { fresh } from "#web/platform/loading/fresh.svelte.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Loaded from "#web/ui/Loaded.svelte";
  import Select from "#web/ui/Select.svelte";
  import GameProgress from "./GameProgress.svelte";

  /** For someone who has played only on this device. */
  const UNPLAYED: GameStats = {
    played: 0,
    scored: 0,
    best: null,
    mean: null,
    rating: null,
    against: {},
    recent: [],
  };

  const stats = fresh(async () => (session.token ? (await api.stats()).games : {}));

  const lastPlayed = (game: GameId): number =>
    Math.max(
      Date.parse(stats.value?.[game]?.recent.at(-1)?.endedAt ?? "") || 0,
      readJournal(game).games.at(-1)?.at ?? 0,
    );

  let game = $derived(
    GAME_IDS.reduce((one, other) => (lastPlayed(other) > lastPlayed(one) ? other : one)),
  );
</script>

<section class="stack" aria-label="Progress" data-game={game}>
  <div class="heading">
    <h2>Progress</h2>
    <Select
      label="Game"
      hideLabel
      options={GAME_IDS.map((value) => ({ value, label: GAME_TITLES[value] }))}
      bind:value={game}
    />
  </div>
  <Loaded of={stats} rows={2}>
    {#snippet children(games)}
      {#key game}<GameProgress {game} stats={games[game] ?? UNPLAYED} />{/key}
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
