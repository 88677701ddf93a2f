<!-- A player's passkeys, and the button that adds one. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Profile } from "#api";
  import { api } from "#web/platform/api.ts";
  import { localDateText } from "#web/platform/format/dates.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Confirm from "#web/ui/Confirm.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import { asPlayer } from "../session.svelte.ts";
  import { isOfThisDomain } from "./available.ts";

  interface Props {
    profile: Profile;
    canAdd: boolean;
    onchange: () => Promise<void>;
  }

  const { profile, canAdd, onchange }: Props = $props();

  let removing = $state<string | null>(null);
  let hadOne = $state(false);
  let list: HTMLElement;

  const isOnlyWayBack = $derived(
    !profile.hasRecoveryCode &&
      profile.passkeys.filter(isOfThisDomain).every(({ id }) => id === removing),
  );

  const add = action(async () => {
    hadOne = false;
    hadOne = !(await (await import("./prompts.ts")).makePasskey());
    await onchange();
    if (!hadOne) announce("Your passkey has been added.");
  });

  async function remove(): Promise<void> {
    const id = removing;
    if (id !== null) await asPlayer(() => api.removePasskey(id));
    hadOne = false;
    await onchange();
    announce("The passkey has been removed.");
    removing = null;
    // The button that opened the question has gone with its passkey.
    await tick();
    list.parentElement?.querySelector("button")?.focus();
  }
</script>

<ul bind:this={list} aria-label="Your passkeys" hidden={profile.passkeys.length === 0}>
  {#each profile.passkeys as passkey, index (passkey.id)}
    <li>
      <span>
        Passkey of {localDateText(passkey.createdAt)}
        <span class="small muted">
          {#if !isOfThisDomain(passkey)}
            Works only at {passkey.domain}
          {:else if passkey.lastUsedAt}
            Last used {localDateText(passkey.lastUsedAt)}
          {:else}
            Not used yet
          {/if}
        </span>
      </span>
      <Button
        variant="quiet"
        size="small"
        aria-label="Remove passkey {index + 1}"
        onclick={() => (removing = passkey.id)}
      >
        Remove
      </Button>
    </li>
  {/each}
</ul>

{#if canAdd}
  <Button
    variant={profile.passkeys.some(isOfThisDomain) ? "secondary" : "primary"}
    icon="plus"
    busy={add.busy}
    onclick={() => add.run()}
  >
    Add a passkey
  </Button>
  {#if hadOne}<p class="small" role="status">This device has your passkey already.</p>{/if}
  <FieldError error={add.error} />
{/if}

<Confirm
  bind:open={() => removing !== null, () => (removing = null)}
  title="Remove this passkey?"
  confirmLabel="Remove"
  onconfirm={remove}
>
  <p>
    It will no longer sign you in. Devices that have used it stay signed in, unless you sign them
    out as you make a new recovery code.
  </p>
  {#if isOnlyWayBack}<p><strong>You have no other passkey, and no recovery code.</strong></p>{/if}
</Confirm>

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  li > :global(button) {
    flex: none;
  }

  li .small {
    display: block;
  }
</style>
