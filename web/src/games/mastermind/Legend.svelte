<script lang="ts">
  import * as t from "#text/mastermind-board";
  import Clue from "./Clue.svelte";

  const { clues }: { clues: "letters" | "counts" } = $props();

  const marks = $derived(
    clues === "letters"
      ? (["exact", "misplaced", "absent"] as const)
      : (["exact", "misplaced"] as const),
  );
</script>

<ul aria-hidden="true">
  {#each marks as mark (mark)}
    <li><Clue {mark} /> {t.mark({ mark })}</li>
  {/each}
</ul>

<style>
  ul {
    --clue: 0.95rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--space-3);
    font-size: 0.8125rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
</style>
