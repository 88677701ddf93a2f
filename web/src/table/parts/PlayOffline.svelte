<script lang="ts">
  import type { GameId } from "#rules";
  import { cardOf } from "#web/games/cards.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { startLocalMatch } from "#web/play/start.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";

  const { game }: { game: GameId } = $props();

  const start = action(() => startLocalMatch({ game, seats: [...cardOf(game).quickSeats] }));
</script>

{#if start.error}
  <FieldError error={start.error} />
{:else}
  <Button size="small" busy={start.busy} onclick={() => start.run()}>Play offline</Button>
{/if}
