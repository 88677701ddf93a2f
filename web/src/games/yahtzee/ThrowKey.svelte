<script lang="ts">
  import { DICE, ROLLS_PER_TURN } from "#rules/yahtzee/categories.ts";
  import * as t from "#text/yahtzee-board";
  import Key from "../common/Key.svelte";

  interface Props {
    throwsLeft: number;
    kept: number;
    canThrow: boolean;
    flying: boolean;
    onclick: () => void;
  }

  const { throwsLeft, kept, canThrow, flying, onclick }: Props = $props();

  const text = $derived(kept > 0 && canThrow ? t.throwSome({ count: DICE - kept }) : t.throwKey());
</script>

<Key
  main
  aria-label={t.throwKeyLabel({ action: text, count: throwsLeft })}
  aria-keyshortcuts="T"
  autofocus={throwsLeft > 0}
  disabled={!canThrow}
  busy={flying}
  {onclick}
>
  {text}
  <span class="throws">
    {#each { length: ROLLS_PER_TURN }, index (index)}<i class={{ left: index < throwsLeft }}
      ></i>{/each}
  </span>
</Key>

<style>
  .throws {
    display: flex;
    gap: 3px;
  }

  i {
    width: 0.5rem;
    height: 0.5rem;
    border: 1px solid;
    border-radius: 50%;
  }

  .left {
    border-width: 0.25rem;
  }
</style>
