<script lang="ts">
  import Icon from "#web/ui/Icon.svelte";

  const { hasWon, celebrates }: { hasWon: boolean; celebrates: boolean } = $props();

  const CONFETTI = 36;
  /** Spreads any number of pieces evenly, with no pattern that the eye can find. */
  const GOLDEN_ANGLE = 137.5;
</script>

<div class={{ won: hasWon }} aria-hidden="true">
  <Icon name={hasWon ? "trophy" : "flag"} />
  {#if hasWon && celebrates}
    {#each { length: CONFETTI }, piece (piece)}
      <i style:--angle="{piece * GOLDEN_ANGLE}deg" style:--reach="{3 + (9 * piece) / CONFETTI}rem"
      ></i>
    {/each}
  {/if}
</div>

<style>
  div {
    position: relative;
    display: grid;
    place-items: center;
    width: 3.5rem;
    height: 3.5rem;
    margin-bottom: calc(-1 * var(--space-1));
    border-radius: 50%;
    background: var(--sunken);
    color: var(--ink-soft);
    font-size: 1.375rem;
  }

  .won {
    background: linear-gradient(#fbdf8f, #e5ac35);
    box-shadow: 0 0 0 0.3125rem #f0c86640;
    color: #4d3400;
    animation: pop 600ms var(--spring);
  }

  i {
    position: absolute;
    width: 0.375rem;
    height: 0.625rem;
    border-radius: 2px;
    background: hsl(var(--angle) 80% 58%);
    opacity: 0;
    pointer-events: none;
    animation: burst 1.8s 150ms cubic-bezier(0.1, 0.7, 0.4, 1);
  }

  @keyframes pop {
    from {
      scale: 0.4;
    }
  }

  @keyframes burst {
    0%,
    60% {
      opacity: 1;
    }

    to {
      translate: calc(cos(var(--angle)) * var(--reach))
        calc(sin(var(--angle)) * var(--reach) * 0.6 + 3rem);
      rotate: calc(var(--angle) / 5 + 1turn);
    }
  }
</style>
