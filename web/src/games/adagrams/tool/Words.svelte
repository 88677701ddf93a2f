<script lang="ts">
  import type { FoundWord } from "#engines/adagrams/index.ts";
  import { grouped } from "#rules/text.ts";
  import * as t from "#text/adagrams-tool";
  import Define from "#web/coach/meanings/Define.svelte";
  import Button from "#web/ui/Button.svelte";

  const { title, words }: { title: string; words: readonly FoundWord[] } = $props();

  const FIRST_FEW = 60;

  let showsAll = $state(false);
</script>

{#if words.length > 0}
  <section class="stack">
    <h2>{title} <span class="muted small">{grouped(words.length)}</span></h2>
    <ul class="row" aria-label={title}>
      {#each showsAll ? words : words.slice(0, FIRST_FEW) as { word, score, hasMeaning } (word)}
        <li>
          {#if hasMeaning}<Define {word} />{:else}<span translate="no">{word}</span>{/if}
          <b class="numeric">{score}</b>
        </li>
      {/each}
    </ul>
    {#if words.length > FIRST_FEW}
      <Button aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
        {showsAll ? t.showFewer() : t.showAll({ count: words.length })}
      </Button>
    {/if}
  </section>
{/if}

<style>
  section {
    --gap: var(--space-2);
  }

  h2 {
    font-size: var(--text-l);
  }

  li {
    padding: 2px var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-s);
    background: var(--surface);
  }

  b {
    color: var(--accent);
  }
</style>
