<script lang="ts">
  import type { Component } from "svelte";
  import type { GameId } from "#rules";
  import * as t from "#text/tool-page";
  import { toolCardOf } from "#web/games/tools.ts";
  import Page from "#web/ui/Page.svelte";
  import Sentence from "#web/ui/Sentence.svelte";

  const { game, Tool }: { game: GameId; Tool: Component } = $props();

  const { title, lead } = $derived(toolCardOf(game));
</script>

<Page title={title()} lead={lead()} {game}>
  <Tool />
  <p class="small muted">
    <Sentence of={t.footnote()} tools="/learn#tools" puzzles="/learn?game={game}" />
  </p>
</Page>
