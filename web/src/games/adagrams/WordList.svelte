<script lang="ts">
  import type { WordLanguage } from "#rules/adagrams/languages/language.ts";
  import { compareWords, type ScoredWord } from "#rules/adagrams/letters.ts";
  import * as t from "#text/adagrams-board";
  import Spelling from "./Spelling.svelte";

  interface Props {
    label: string;
    language: WordLanguage;
    words: readonly ScoredWord[];
    best?: ScoredWord | null;
    /** As they are given, and not the best first. */
    inOrder?: boolean;
    /** On their way to the dictionary. */
    unchecked?: readonly ScoredWord[];
  }

  const { label, language, words, best, inOrder, unchecked = [] }: Props = $props();

  const listed = $derived(inOrder ? words : [...words, ...unchecked].toSorted(compareWords));
</script>

<ul aria-label={label}>
  {#each listed as entry, index (inOrder ? index : entry.word)}
    <li class={{ best: entry.word === best?.word, unchecked: unchecked.includes(entry) }}>
      {#if entry.word === best?.word}<span role="img" aria-label={t.best()}>★</span>{/if}
      <Spelling word={entry.word} {language} />
      <b class="numeric">{unchecked.includes(entry) ? "…" : entry.score}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: var(--space-1);
  }

  li {
    padding: 0 0.6em;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--surface);
    font-size: var(--text-s);
    letter-spacing: 0.03em;
    white-space: nowrap;
    animation: pop var(--slow) var(--spring);
  }

  b {
    margin-left: 0.2em;
  }

  .best {
    border-color: var(--accent);
    background: var(--accent-soft);
    font-weight: 700;
  }

  span {
    color: var(--accent);
  }

  .unchecked {
    border: 1px dashed var(--line-strong);
    color: var(--ink-soft);
  }

  @keyframes pop {
    from {
      scale: 0.7;
    }
  }
</style>
