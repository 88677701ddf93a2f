<!-- The top line: the code under its cover, and what round this is. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { CodeShape } from "#rules/mastermind/code.ts";
  import * as t from "#text/mastermind-board";
  import { spell } from "./clues.ts";
  import Pegs from "./Pegs.svelte";
  import Row from "./Row.svelte";

  const { shape, code, children }: { shape: CodeShape; code: string | null; children: Snippet } =
    $props();
</script>

<Row kind="secret">
  {#snippet pegs()}
    <div role="img" aria-label={code ? t.codeShown({ code: spell(code) }) : t.codeHidden()}>
      {#if code}
        <Pegs {shape} letters={code} entrance="turn" />
      {:else}
        <Pegs {shape} letters={"?".repeat(shape.length)} cover="?" />
      {/if}
    </div>
  {/snippet}
  <div class="note">{@render children()}</div>
</Row>

<style>
  .note {
    --key-height: 2.25rem;
    display: grid;
    font-size: var(--text-s);
    line-height: 1.2;
    text-align: center;
  }
</style>
