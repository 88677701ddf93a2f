<script lang="ts">
  import * as t from "#text/me";
  import ScannedCode from "#web/session/recovery/ScannedCode.svelte";
  import { session } from "#web/session/session.svelte.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Page from "#web/ui/Page.svelte";
  import PlayerView from "./PlayerView.svelte";
  import VisitorView from "./VisitorView.svelte";

  let wasDeleted = $state(false);
  let isFirstView = true;

  function farewell(): void {
    wasDeleted = true;
    session.forget();
    announce(t.deletedAnnouncement());
  }

  // A change of player draws the page afresh, without the control that had the focus.
  $effect(() => {
    if (session.token) wasDeleted = false;
    if (!isFirstView) document.querySelector("h1")?.focus();
    isFirstView = false;
  });
</script>

<Page title={t.title()} description={t.description()}>
  {#key session.token}
    {#if session.token}<PlayerView ondeleted={farewell} />{:else}<VisitorView
        {wasDeleted}
        ondeleted={farewell}
      />{/if}
  {/key}
  <ScannedCode />
</Page>
