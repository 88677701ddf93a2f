<script lang="ts">
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import GameArt from "#web/games/GameArt.svelte";
  import Button from "#web/ui/Button.svelte";
  import Head from "#web/ui/Head.svelte";
  import Notice from "#web/ui/Notice.svelte";

  const {
    title = "Nothing on this table",
    reason = "There is no page at this address. The link may have been cut short or mistyped.",
  }: { title?: string; reason?: string } = $props();
</script>

<Head title="Not found" />

<Notice {title} icon="help" isPage>
  <p>{reason}</p>
  <Button href="/" variant="primary">Go to the home page</Button>
</Notice>

<nav aria-label="Games">
  {#each GAME_IDS as game (game)}
    <a class="display" href="/play/{game}"><GameArt {game} />{GAME_TITLES[game]}</a>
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
