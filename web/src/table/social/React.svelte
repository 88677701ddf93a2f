<script lang="ts">
  import { REACTIONS, type Reaction } from "#api/matches/reactions.ts";
  import { REACTION_TEXTS } from "#messages/match.ts";
  import * as t from "#text/table";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Switch from "#web/ui/Switch.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import { reactions } from "./muting.svelte.ts";

  const { live, isLabelled = false }: { live: LiveMatch; isLabelled?: boolean } = $props();

  let open = $state(false);

  const send = action(async (reaction: Reaction) => {
    live.accept(await api.react(live.latest.id, reaction));
    open = false;
  });
</script>

{#if isLabelled}
  <Button variant="quiet" icon="speech" onclick={() => (open = true)}>{t.saySomething()}</Button>
{:else}
  <Button size="small" icon="speech" aria-label={t.saySomething()} onclick={() => (open = true)} />
{/if}

<Dialog bind:open title={t.saySomething()} onclose={() => (send.error = null)}>
  <div class="choices">
    {#each REACTIONS as reaction (reaction)}
      <Button disabled={send.busy} onclick={() => send.run(reaction)}>
        {REACTION_TEXTS[reaction]()}
      </Button>
    {/each}
  </div>
  <FieldError error={send.error} />
  <Switch label={t.muteReactions()} hint={t.muteHint()} bind:checked={reactions.areMuted} />
</Dialog>

<style>
  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
