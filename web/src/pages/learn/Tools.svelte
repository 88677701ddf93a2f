<script lang="ts">
  import { GAME_IDS } from "#rules/titles.ts";
  import * as t from "#text/learn";
  import GameArt from "#web/games/GameArt.svelte";
  import { toolCardOf } from "#web/games/tools.ts";
  import { linkTo } from "#web/platform/addresses/links.ts";
</script>

<section id="tools" class="stack" aria-labelledby="tools-title">
  <h2 id="tools-title">{t.tools()}</h2>
  <ul class="stack">
    {#each GAME_IDS as game (game)}
      {const { title, lead } = toolCardOf(game)}
      <li class="card" data-game={game}>
        <GameArt {game} />
        <div>
          <h3><a href={linkTo(`/tools/${game}`)}>{title()}</a></h3>
          <p class="muted small">{lead()}</p>
        </div>
      </li>
    {/each}
  </ul>
</section>

<style>
  section,
  ul {
    --gap: var(--space-3);
  }

  section {
    scroll-margin-top: var(--space-4);

    /* Beside the puzzle they are in view from the top of the page. */
    @media (width >= 56rem) {
      scroll-margin-top: 100vh;
    }
  }

  li {
    --art-radius: var(--radius-s);
    position: relative;
    display: grid;
    grid-template-columns: 4.5rem 1fr;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
  }

  li:hover {
    border-color: var(--accent);
  }

  h3 {
    font-size: 1.0625rem;
  }

  a {
    text-decoration: none;
  }

  a::after {
    content: "";
    position: absolute;
    inset: 0;
  }
</style>
