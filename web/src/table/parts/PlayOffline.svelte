<script lang="ts">
  import type { GameId } from "#rules";
  import * as t from "#text/table";
  import { playOffline } from "#web/games/play-offline.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";

  const { game }: { game: GameId } = $props();

  const start = action(() => playOffline(game));
</script>

{#if start.error}
  <FieldError error={start.error} />
{:else}
  <Button size="small" busy={start.busy} onclick={() => start.run()}>{t.playOffline()}</Button>
{/if}
