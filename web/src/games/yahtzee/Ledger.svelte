<script lang="ts">
  import type { View } from "#rules/yahtzee/game.ts";
  import * as t from "#text/yahtzee-board";
  import More from "#web/ui/More.svelte";
  import type { Position } from "../game-ui.ts";
  import AllSheets from "./AllSheets.svelte";

  const { view, names }: Position<View> = $props();
</script>

{#if names.length > 1}
  <More title={t.allSheets()} open><AllSheets sheets={view.sheets} {names} /></More>
{/if}
