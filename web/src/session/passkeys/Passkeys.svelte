<!-- A player's passkeys, and the button that adds one. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Profile } from "#api";
  import * as t from "#text/session-passkeys";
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
    if (!hadOne) announce(t.added());
  });

  async function remove(): Promise<void> {
    const id = removing;
    if (id !== null) await asPlayer(() => api.removePasskey(id));
    hadOne = false;
    await onchange();
    announce(t.removed());
    removing = null;
    // The button that opened the question has gone with its passkey.
    await tick();
    list.parentElement?.querySelector("button")?.focus();
  }
</script>

<ul bind:this={list} aria-label={t.yourPasskeys()} hidden={profile.passkeys.length === 0}>
  {#each profile.passkeys as passkey, index (passkey.id)}
    <li>
      <span>
        {t.madeOn({ date: localDateText(passkey.createdAt) })}
        <span class="small muted">
          {#if !isOfThisDomain(passkey)}
            {t.worksOnlyAt({ domain: passkey.domain })}
          {:else if passkey.lastUsedAt}
            {t.lastUsed({ date: localDateText(passkey.lastUsedAt) })}
          {:else}
            {t.notUsed()}
          {/if}
        </span>
      </span>
      <Button
        variant="quiet"
        size="small"
        aria-label={t.removeNumber({ number: index + 1 })}
        onclick={() => (removing = passkey.id)}
      >
        {t.remove()}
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
    {t.add()}
  </Button>
  {#if hadOne}<p class="small" role="status">{t.hadOne()}</p>{/if}
  <FieldError error={add.error} />
{/if}

<Confirm
  bind:open={() => removing !== null, () => (removing = null)}
  title={t.removeTitle()}
  confirmLabel={t.remove()}
  onconfirm={remove}
>
  <p>{t.removeWarning()}</p>
  {#if isOnlyWayBack}<p><strong>{t.onlyWayBack()}</strong></p>{/if}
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
