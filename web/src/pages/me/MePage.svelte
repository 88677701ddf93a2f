<script lang="ts">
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
    announce("Your player has been deleted.");
  }

  // A change of player draws the page afresh, without the control that had the focus.
  $effect(() => {
    if (session.token) wasDeleted = false;
    if (!isFirstView) document.querySelector("h1")?.focus();
    isFirstView = false;
  });
</script>

<Page
  title="Your page"
  description="Your name, bests, streak, history, passkeys and recovery code."
>
  {#key session.token}
    {#if session.token}<PlayerView ondeleted={farewell} />{:else}<VisitorView
        {wasDeleted}
        ondeleted={farewell}
      />{/if}
  {/key}
  <ScannedCode />
</Page>
