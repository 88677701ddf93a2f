<script lang="ts">
  import type { Party } from "#api";
  import QrCode from "#web/ui/QrCode.svelte";
  import { isOwnAddressOnly, OWN_ADDRESS_ONLY } from "../address.ts";

  const { party }: { party: Party } = $props();
</script>

<section>
  {#if party.locked}
    <p class="display locked">The door is locked</p>
  {:else}
    <p>Go to <b>{location.host}/join</b> and type</p>
    <p class="code">{party.code}</p>
    <QrCode text="{location.origin}/parties/{party.id}" />
    {#if isOwnAddressOnly()}<p class="small muted">{OWN_ADDRESS_ONLY}</p>{/if}
  {/if}
</section>

<style>
  section {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.5rem;
    font-size: 1.125rem;
    text-align: center;
  }

  b {
    display: block;
    font-size: 1.375rem;
    overflow-wrap: anywhere;
  }

  .code {
    color: var(--accent);
    font-size: 3.75rem;
    font-weight: 700;
    letter-spacing: 0.08em;
    line-height: 1;
  }

  .locked {
    font-size: 2rem;
  }

  section :global(svg) {
    width: 11.5rem;
    height: 11.5rem;
  }
</style>
