<script lang="ts">
  import * as t from "#text/session-recovery";
  import type { SignedOut } from "#web/platform/storage/credentials.ts";
  import Sentence from "#web/ui/Sentence.svelte";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import { session } from "../session.svelte.ts";
  import RecoverForm from "./RecoverForm.svelte";

  const { name, wasDeleted }: SignedOut = $props();

  function startAfresh(): void {
    session.forget();
    announce(t.startedAfresh());
    document.querySelector("h1")?.focus();
  }
</script>

{#snippet who(text: string)}<bdi translate="no">{text}</bdi>{/snippet}

{#snippet cause()}
  {#if name === null}
    {wasDeleted ? t.wasDeleted() : t.codeBringsBack()}
  {:else}
    <Sentence
      of={wasDeleted ? t.namedWasDeleted({ name }) : t.codeBringsBackNamed({ name })}
      {who}
    />
  {/if}
{/snippet}

<section class="card row" aria-label={t.signedOutLabel()}>
  <p role="status"><strong>{t.signedOut()}</strong> {@render cause()}</p>
  <div class="row">
    <Button variant="primary" size="small" onclick={() => (session.isAsking = true)}>
      {t.signIn()}
    </Button>
    <Button size="small" onclick={startAfresh}>{t.startAfresh()}</Button>
  </div>
</section>

<Dialog bind:open={session.isAsking} title={t.signedOutTitle()}>
  <p>{@render cause()}</p>
  <RecoverForm onrecovered={() => document.querySelector("h1")?.focus()} />
  {#snippet actions()}<Button onclick={startAfresh}>{t.startAfreshAsNew()}</Button>{/snippet}
</Dialog>

<style>
  section {
    margin-block: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-color: var(--gold);
  }

  section p {
    flex: 1 1 18rem;
  }
</style>
