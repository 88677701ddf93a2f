<script lang="ts">
  import type { Party } from "#api";
  import * as t from "#text/party";
  import { SITE_NAME } from "#web/platform/site.ts";
  import Button from "#web/ui/Button.svelte";
  import Invite from "#web/ui/Invite.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import { isOwnAddressOnly } from "./address.ts";

  const { party }: { party: Party } = $props();
</script>

<section class="card stack">
  <div>
    <h2>{party.locked ? t.doorLocked() : t.inviteEveryone()}</h2>
    <p class="muted">
      <Sentence of={t.goAndType({ url: `${location.host}/join` })}>
        {#snippet address(text)}<b translate="no">{text}</b>{/snippet}
      </Sentence>
    </p>
    <p class="code" translate="no" data-party-code>{party.code}</p>
  </div>
  {#if party.madeUpNames}<p class="small muted">{t.namesAreMadeUp()}</p>{/if}
  {#if isOwnAddressOnly()}<p class="small muted"><Sentence of={t.ownAddressOnly()} /></p>{/if}
  <Invite
    url="{location.origin}/parties/{party.id}"
    title={t.invitationTitle({ site: SITE_NAME })}
  />
  <Button icon="eye" href="/screen/{party.id}">{t.showOnBigScreen()}</Button>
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
