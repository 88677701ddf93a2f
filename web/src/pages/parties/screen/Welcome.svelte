<script lang="ts">
  import type { Party } from "#api";
  import * as t from "#text/party";
  import QrCode from "#web/ui/QrCode.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import { isOwnAddressOnly } from "../address.ts";

  const { party }: { party: Party } = $props();
</script>

<section>
  {#if party.locked}
    <p class="display locked">{t.doorLocked()}</p>
  {:else}
    <p>
      <Sentence of={t.goAndType({ url: `${location.host}/join` })}>
        {#snippet address(text)}<b translate="no">{text}</b>{/snippet}
      </Sentence>
    </p>
    <p class="code" translate="no">{party.code}</p>
    <QrCode text="{location.origin}/parties/{party.id}" />
    {#if isOwnAddressOnly()}<p class="small muted"><Sentence of={t.ownAddressOnly()} /></p>{/if}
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
