<script lang="ts">
  import type { BoardGame } from "#api";
  import GameArt from "#web/games/GameArt.svelte";
  import Icon from "#web/ui/Icon.svelte";

  const { game }: { game: BoardGame } = $props();
</script>

<span class={{ overall: game === "overall" }}>
  {#if game === "overall"}<Icon name="trophy" />{:else}<GameArt {game} />{/if}
</span>

<style>
  span {
    --art-radius: var(--radius-s);
    display: grid;
    flex: none;
    width: var(--emblem-width, 4.5rem);
    aspect-ratio: 3 / 2;
  }

  .overall {
    place-items: center;
    border-radius: var(--radius-s);
    background: #1b5c44;
    color: #f0c866;
    font-size: 1.125rem;
    forced-color-adjust: none;
  }
</style>
