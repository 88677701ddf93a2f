<script lang="ts">
  import type { Component, ComponentProps } from "svelte";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/set-up";
  import { cardOf } from "#web/games/cards.ts";
  import GameArt from "#web/games/GameArt.svelte";
  import { boardPath, mainBoardOf } from "#web/standings/boards.ts";
  import Button from "#web/ui/Button.svelte";
  import Head from "#web/ui/Head.svelte";
  import SetUp from "./SetUp.svelte";

  const { game, ui, Options, Rules }: ComponentProps<typeof SetUp> & { Rules: Component } =
    $props();

  const { tagline } = $derived(cardOf(game));
  const title = $derived(GAME_TITLES[game]);
</script>

<Head title={t.pageTitle({ title })} description="{tagline()} {t.pageDescription({ title })}" />
<div class="page" data-game={game}>
  <header>
    <GameArt {game} />
    <div>
      <h1 tabindex="-1">{title}</h1>
      <p class="muted">{tagline()}</p>
    </div>
  </header>
  {#key game}<SetUp {game} {ui} {Options} />{/key}
  <aside class="prose" aria-labelledby="rules">
    <h2 id="rules">{t.howToPlay()}</h2>
    <Rules />
    <Button icon="trophy" href={boardPath(mainBoardOf(game))}>{t.leaderboard()}</Button>
  </aside>
</div>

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
