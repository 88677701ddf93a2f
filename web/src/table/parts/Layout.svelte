<script lang="ts">
  import type { Snippet } from "svelte";
  import Placeholder from "./Placeholder.svelte";
  import TopBar from "./TopBar.svelte";

  interface Props {
    title: string;
    /** A replay's controls take some of the board's height. */
    isReplaying: boolean;
    /** A review gets half of a wide screen, and the board stays in view beside it. */
    isReviewing: boolean;
    /** Whether the board has yet to be given a position. */
    isWaiting: boolean;
    tools: Snippet;
    /** Over the board on a phone, and beside it on a wide screen. */
    above: Snippet;
    board: Snippet;
    /** Always under the board. */
    controls: Snippet;
    /** Under the board on a phone, and beside it on a wide screen. */
    below: Snippet;
  }

  const {
    title,
    tools,
    above,
    board,
    controls,
    below,
    isReplaying,
    isReviewing,
    isWaiting,
  }: Props = $props();
</script>

<div class={["layout", { replaying: isReplaying, reviewing: isReviewing }]} data-table>
  <div class="above">
    <TopBar>
      <div class="heading">
        <h1 tabindex="-1">{title}</h1>
        {@render tools()}
      </div>
    </TopBar>
    {@render above()}
  </div>
  {#if isWaiting}
    <div class="board"><Placeholder /></div>
  {:else}
    <div class="board stack">
      {@render board()}
      {@render controls()}
    </div>
    <div class="below stack">{@render below()}</div>
  {/if}
</div>

<style>
  .layout {
    --chrome: 8.5rem;
    --board-height: calc(100svh - var(--chrome));
    max-width: 45rem;
    margin-inline: auto;
  }

  .heading {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-width: 0;
  }

  h1 {
    font-size: clamp(1.0625rem, 5.5vw, 1.375rem);
    line-height: 1.05;
  }

  .replaying {
    --board-height: calc(100svh - var(--chrome) - 4.5rem);
  }

  .above {
    grid-area: above;
  }

  .board {
    --gap: var(--space-3);
    grid-area: board;
    container-type: inline-size;
  }

  .below {
    grid-area: below;
    margin-top: var(--space-4);
  }

  @media (width < 56rem) {
    .board :global([data-board]) {
      scroll-margin-top: var(--chrome);
    }
  }

  /* On an upright phone, the board of a game in play sinks to the foot of the screen, by the thumb. */
  @media (width < 44rem) and (orientation: portrait) {
    :global([data-phase="playing"]) .layout {
      display: grid;
      grid-template: "above" auto "board" 1fr "below" auto / minmax(0, 1fr);

      &::before {
        content: "";
        grid-area: above / above / board / board;
        min-height: calc(100svh - var(--space-2));
      }

      .board {
        justify-content: end;
      }
    }
  }

  @media (width >= 44rem) and (height >= 30rem) {
    .layout {
      --chrome: 12.5rem;
    }
  }

  /* A phone on its side. */
  @media (36rem <= width < 56rem) and (height < 30rem) {
    .layout {
      --chrome: 1rem;
      display: grid;
      grid-template:
        "board above" auto
        "board below" 1fr / minmax(0, 1fr) 14rem;
      column-gap: var(--space-3);
      max-width: none;
      padding-top: var(--space-2);
    }

    .heading {
      flex-wrap: wrap;
      gap: 0;
    }

    .above :global(ol) {
      flex-flow: column;
    }
  }

  @media (width >= 56rem) {
    .layout {
      --chrome: 6.5rem;
      display: grid;
      grid-template:
        "board above" auto
        "board below" 1fr / minmax(0, 45rem) 19rem;
      justify-content: center;
      column-gap: clamp(var(--space-5), 4vw, var(--space-7));
      max-width: none;
      padding-top: var(--space-4);
    }

    .above {
      display: flex;
      flex-direction: column;
    }

    .below {
      margin-top: var(--space-2);
    }

    .reviewing {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .reviewing .board {
      position: sticky;
      top: var(--space-4);
      align-self: start;
    }

    .heading {
      flex-direction: column;
      align-items: start;
      gap: var(--space-1);
      margin-bottom: var(--space-3);
    }

    h1 {
      font-size: 2.125rem;
    }
  }
</style>
