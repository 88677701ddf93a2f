<!-- What a chat shows of a link. Its reader runs no script, so this is for the prerendered file alone. -->
<script lang="ts">
  import { building } from "$app/environment";
  import { GAME_TITLES } from "#rules/titles.ts";
  import { gameOfEntry } from "#web/platform/addresses/any-id.ts";
  import Head from "./Head.svelte";

  interface Props {
    id: string;
    /** Given the game's title, or "unknown". */
    title: (game: string) => string;
    description: string;
  }

  const { id, title, description }: Props = $props();

  const game = $derived(gameOfEntry(id));
</script>

{#if building}<Head title={title(game ? GAME_TITLES[game] : "unknown")} {description} />{/if}
