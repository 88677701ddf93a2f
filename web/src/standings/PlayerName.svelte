<script lang="ts">
  import type { Player } from "#api";
  import * as common from "#text/common";
  import { session } from "#web/session/session.svelte.ts";

  /** `label` tells a player from a namesake. */
  const { player, label }: { player: Player; label?: string | undefined } = $props();
</script>

<span class="name">
  <bdi translate="no">{label ?? player.name}</bdi>
  {#if player.id === session.player?.id}<span class="you">{common.you()}</span>{/if}
</span>

<style>
  .name {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }

  /* Clipped too, so that tall marks in a name can't cover its neighbours. */
  bdi {
    overflow: hidden;
    font-weight: 500;
    text-overflow: ellipsis;
    white-space: var(--name-wrap, normal);
  }

  .you {
    flex: none;
    padding: 0 0.4rem;
    border: 1px solid transparent;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
    font-weight: 700;
  }
</style>
