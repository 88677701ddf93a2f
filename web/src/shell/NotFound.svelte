<script lang="ts">
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/shell";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import GameArt from "#web/games/GameArt.svelte";
  import Button from "#web/ui/Button.svelte";
  import Head from "#web/ui/Head.svelte";
  import Notice from "#web/ui/Notice.svelte";

  const { title = t.nothingHere(), reason = t.noSuchPage() }: { title?: string; reason?: string } =
    $props();
</script>

<Head title={t.notFound()} />

<Notice {title} icon="help" isPage>
  <p>{reason}</p>
  <Button href="/" variant="primary">{t.goHome()}</Button>
</Notice>

<nav aria-label={t.games()}>
  {#each GAME_IDS as game (game)}
    <a class="display" href={linkTo(`/play/${game}`)}><GameArt {game} />{GAME_TITLES[game]}</a>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: var(--space-4);
    max-width: 44rem;
    margin-inline: auto;
  }

  a {
    display: grid;
    gap: var(--space-2);
    border-radius: var(--radius-m);
    color: inherit;
    text-align: center;
    text-decoration: none;
  }

  a:hover {
    --art-scale: 1.05;
  }
</style>
