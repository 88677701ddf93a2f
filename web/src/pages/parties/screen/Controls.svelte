<script lang="ts">
  import * as partyText from "#text/party";
  import * as t from "#text/party-screen";
  import * as shell from "#text/shell";
  import { keepAwake } from "#web/platform/browser/wake-lock.ts";
  import LanguageSwitch from "#web/shell/LanguageSwitch.svelte";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import type { PartyProps } from "../props.ts";

  const { party, onchange }: PartyProps = $props();

  const { round, isHost, ended } = $derived(party);
  const inPlay = $derived(round?.isOver === false ? round : undefined);

  let open = $state(false);
  let showsLanguages = $state(false);

  const changed: PartyProps["onchange"] = (next) => {
    open = false;
    onchange(next);
  };

  // A browser may refuse it.
  const fillScreen = (): void =>
    void document.documentElement.requestFullscreen().catch(() => undefined);

  $effect(keepAwake);
</script>

<div class="row">
  {#if isHost && !ended}
    <Button size="small" variant={inPlay ? "secondary" : "primary"} onclick={() => (open = true)}>
      {inPlay ? t.openControls() : t.chooseGame()}
    </Button>
  {/if}
  <Button
    size="small"
    variant="quiet"
    icon="globe"
    aria-label={shell.language()}
    onclick={() => (showsLanguages = true)}
  />
  {#if document.fullscreenEnabled}
    <Button
      size="small"
      variant="quiet"
      icon="eye"
      aria-label={t.fillScreen()}
      onclick={fillScreen}
    />
  {/if}
  <Button
    size="small"
    variant="quiet"
    icon="close"
    aria-label={t.leaveScreen()}
    href="/parties/{party.id}"
  />
</div>

<!-- The big screen has no footer. -->
<Dialog bind:open={showsLanguages} title={shell.language()}><LanguageSwitch /></Dialog>

<div class="wide">
  <Dialog bind:open title={inPlay ? partyText.hostControls() : partyText.nextGame()}>
    <div class="halves">
      <div>
        {#if inPlay}
          <Lazy
            load={() => import("../CloseGame.svelte")}
            {party}
            round={inPlay}
            onchange={changed}
          />
        {:else}
          <Lazy load={() => import("../NextGame.svelte")} {party} onchange={changed} />
        {/if}
      </div>
      <div>
        <Lazy load={() => import("../HostControls.svelte")} {party} onchange={changed} />
      </div>
    </div>
  </Dialog>
</div>

<style>
  .wide {
    display: contents;
  }

  /* A television is wide and, in its own large type, short. */
  .wide > :global(dialog) {
    width: min(52rem, 100% - 2 * var(--space-3));
  }

  /* Start stays in view, however many options are open. */
  .halves :global([type="submit"]) {
    position: sticky;
    bottom: var(--space-2);
  }

  .halves {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 2fr);
    gap: var(--space-4);
  }

  .row {
    flex-wrap: nowrap;
    gap: 0;
  }
</style>
