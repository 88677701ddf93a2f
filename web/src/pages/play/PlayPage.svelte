<script lang="ts">
  import { GAME_TITLES, isGameId } from "#rules/titles.ts";
  import { cardOf } from "#web/games/cards.ts";
  import { loadGameUi } from "#web/games/load.ts";
  import { resource } from "#web/lib/resource.svelte.ts";
  import { retry } from "#web/lib/retry.ts";
  import type { PageProps } from "#web/lib/router.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Failure from "#web/ui/Failure.svelte";
  import GameArt from "#web/ui/GameArt.svelte";
  import Head from "#web/ui/Head.svelte";
  import Later from "#web/ui/Later.svelte";
  import NotFoundPage from "../not-found/NotFoundPage.svelte";
  import SetUp from "./SetUp.svelte";

  const { params }: PageProps = $props();

  const game = $derived(params.game && isGameId(params.game) ? params.game : null);
  const parts = resource(async () => {
    if (!game) return null;
    const ui = await loadGameUi(game);
    const [rules, options] = await Promise.all([ui.loadRules(), ui.loadOptions?.()]);
    return { ui, Rules: rules.default, Options: options?.default };
  });
</script>

{#if game}
  {const { tagline } = $derived(cardOf(game))}
  <Head
    title="Play {GAME_TITLES[game]}"
    description="{tagline} Play {GAME_TITLES[game]} free, with friends or a bot, and no sign-up."
  />
  <div class="page" data-game={game}>
    <header>
      <GameArt {game} />
      <div>
        <h1 tabindex="-1">{GAME_TITLES[game]}</h1>
        <p class="muted">{tagline}</p>
      </div>
    </header>
    {#if parts.value}
      {#key game}<SetUp {game} ui={parts.value.ui} Options={parts.value.Options} />{/key}
      <Later>
        <aside class="prose" aria-labelledby="rules">
          <h2 id="rules">How to play</h2>
          <parts.value.Rules />
          <Button icon="trophy" href="/leaderboards/{game}/all-time">Leaderboard</Button>
        </aside>
      </Later>
    {:else if parts.error}
      <Failure error={parts.error} onretry={() => retry(parts)} />
    {/if}
  </div>
{:else}
  <NotFoundPage title="We don’t have that game" reason="But we do have these." />
{/if}

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4) var(--space-7);
    max-width: 38rem;
    margin-inline: auto;
    padding-top: clamp(var(--space-1), 2vw, var(--space-5));
  }

  header {
    display: grid;
    grid-template-columns: clamp(5.5rem, 14vw, 9rem) 1fr;
    grid-column: 1 / -1;
    align-items: center;
    gap: clamp(var(--space-3), 2vw, var(--space-5));
  }

  aside {
    padding-top: var(--space-4);
  }

  @media (width >= 56rem) {
    .page {
      grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
      row-gap: var(--space-5);
      max-width: 62rem;
    }
  }
</style>
