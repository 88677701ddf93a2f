<script lang="ts">
  import type { GameId } from "#rules";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/game-pieces";
  import GameArt from "./GameArt.svelte";

  let { game = $bindable() }: { game: GameId } = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend class="field-label">{t.game()}</legend>
  <div>
    {#each GAME_IDS as each (each)}
      <label data-game={each}>
        <input type="radio" {name} value={each} bind:group={game} />
        <GameArt game={each} />
        <span class="title">{GAME_TITLES[each]}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    border: 0;
    container-type: inline-size;
  }

  legend {
    padding: 0 0 var(--space-1);
  }

  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);

    @container (width >= 26rem) {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }

  label {
    position: relative;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-m);
    cursor: pointer;
  }

  label > :global(.art) {
    --art-radius: 0;
    display: grid;
    align-content: center;
    height: 4.5rem;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: 0 0 0 2px var(--accent);
  }

  input {
    position: absolute;
    bottom: 0.7rem;
    left: var(--space-2);
    margin: 0;
    accent-color: var(--accent);
  }

  .title {
    display: block;
    padding: var(--space-2) 0 var(--space-2) 1.625rem;
    font-size: var(--text-s);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
