<script lang="ts">
  import type { Component } from "svelte";
  import type { GameId } from "#rules";
  import { toolCardOf } from "#web/games/tools.ts";
  import Page from "#web/ui/Page.svelte";

  const { game, Tool }: { game: GameId; Tool: Component } = $props();

  const { title, lead } = $derived(toolCardOf(game));
</script>

<Page {title} {lead} {game}>
  <Tool />
  <p class="small muted">
    This page’s address holds the position, so you can share it. Try the <a href="/learn#tools">
      other tools
    </a>, or some <a href="/learn?game={game}">puzzles</a>.
  </p>
</Page>
