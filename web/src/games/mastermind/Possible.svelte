<!-- A hint's list of the codes that still fit every clue. -->
<script lang="ts">
  import type { MastermindHint } from "#engines/mastermind/index.ts";
  import * as t from "#text/mastermind-board";

  const { hint }: { hint: MastermindHint } = $props();

  const MOST_SHOWN = 30;
  const codes = $derived(hint.codes.slice(0, MOST_SHOWN));
</script>

<ul aria-label={t.codesPossible()} class="small">
  {#each codes as code (code)}<li class={{ suggested: code === hint.guess }} translate="no">
      {code}
    </li>{/each}
  {#if hint.count > codes.length}
    <li class="more muted">{t.moreCodes({ count: hint.count - codes.length })}</li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1);
  }

  li:not(.more) {
    padding: 0 0.4em;
    border: 1px solid var(--line);
    border-radius: 0.4em;
    background: var(--surface);
    font-family: ui-monospace, monospace;
  }

  li.suggested {
    border-color: var(--accent);
    font-weight: 700;
  }
</style>
