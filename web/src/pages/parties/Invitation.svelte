<script lang="ts">
  import type { Party } from "#api";
  import { SITE_NAME } from "#web/platform/site.ts";
  import Button from "#web/ui/Button.svelte";
  import Invite from "#web/ui/Invite.svelte";
  import { isOwnAddressOnly, OWN_ADDRESS_ONLY } from "./address.ts";

  const { party }: { party: Party } = $props();
</script>

<section class="card stack">
  <div>
    <h2>{party.locked ? "The door is locked" : "Invite everyone"}</h2>
    <p class="muted">Go to <b>{location.host}/join</b> and type</p>
    <p class="code" data-party-code>{party.code}</p>
  </div>
  {#if party.madeUpNames}<p class="small muted">Everyone gets a made-up name.</p>{/if}
  {#if isOwnAddressOnly()}<p class="small muted">{OWN_ADDRESS_ONLY}</p>{/if}
  <Invite url="{location.origin}/parties/{party.id}" title="Join the party on {SITE_NAME}" />
  <Button icon="eye" href="/screen/{party.id}">Show on a big screen</Button>
</section>

<style>
  .code {
    color: var(--accent);
    font-size: 2.5rem;
    font-weight: 700;
    letter-spacing: 0.15em;
    line-height: 1.2;
  }

  b {
    color: var(--ink);
    overflow-wrap: anywhere;
  }
</style>
