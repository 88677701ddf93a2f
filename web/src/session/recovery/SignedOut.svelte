<script lang="ts">
  import type { SignedOut } from "#web/platform/storage/credentials.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import { session } from "../session.svelte.ts";
  import RecoverForm from "./RecoverForm.svelte";

  const { name, wasDeleted }: SignedOut = $props();

  function startAfresh(): void {
    session.forget();
    announce("You will play as a new player.");
    document.querySelector("h1")?.focus();
  }
</script>

{#snippet cause()}
  {#if wasDeleted}
    <bdi>{name ?? "Your player"}</bdi> was deleted on another device.
  {:else}
    Your recovery code brings back <bdi>{name ?? "your player"}</bdi>, with every game and streak.
  {/if}
{/snippet}

<section class="card row" aria-label="Signed out">
  <p role="status"><strong>You were signed out.</strong> {@render cause()}</p>
  <div class="row">
    <Button variant="primary" size="small" onclick={() => (session.isAsking = true)}>
      Sign in
    </Button>
    <Button size="small" onclick={startAfresh}>Start afresh</Button>
  </div>
</section>

<Dialog bind:open={session.isAsking} title="You were signed out">
  <p>{@render cause()}</p>
  <RecoverForm onrecovered={() => document.querySelector("h1")?.focus()} />
  {#snippet actions()}<Button onclick={startAfresh}>Start afresh, as a new player</Button>{/snippet}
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
