<!-- Asked when signing in would put another player in the place of this browser's own. -->
<script lang="ts">
  import type { Player } from "#api";
  import { api } from "#web/platform/api.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Confirm from "#web/ui/Confirm.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import Loaded from "#web/ui/Loaded.svelte";
  import { isOfThisDomain } from "../passkeys/available.ts";
  import RecoveryCode from "./RecoveryCode.svelte";
  import { stakesOf } from "./stakes.ts";

  interface Props {
    present: Player;
    next: Player;
    onswitch: () => unknown;
    oncancel: () => void;
  }

  const { present, next, onswitch, oncancel }: Props = $props();

  const profile = resource(() => api.profile());
  let hasCode = $derived(profile.value?.hasRecoveryCode ?? false);
  const canReturn = $derived(hasCode || profile.value?.passkeys.some(isOfThisDomain));

  let asksToErase = $state(false);

  async function erase(): Promise<void> {
    await api.deleteMe();
    await onswitch();
  }
</script>

<Dialog
  open
  title="Switch to {next.name === present.name ? 'the other ' : ''}{next.name}?"
  alert
  onclose={oncancel}
>
  <Loaded of={profile} rows={3}>
    {#snippet children(value)}
      {const stakes = $derived(stakesOf(value))}
      <p>
        This browser is <strong><bdi>{present.name}</bdi></strong>{stakes
          ? `, with ${stakes}`
          : ""}. The two players can’t be merged.
      </p>
      <p>
        {#if canReturn}
          Their own {hasCode ? "recovery code" : "passkey"} brings <bdi>{present.name}</bdi> back.
        {:else}
          Without a code of their own, <bdi>{present.name}</bdi>’s games and leagues are lost for
          good, and the name stays on the boards.
        {/if}
      </p>
      <div class="stack">
        <RecoveryCode bind:hasCode isSecondChoice={canReturn} />
        <Button variant={canReturn ? "primary" : "secondary"} onclick={onswitch}>
          {canReturn ? "Switch" : "Switch without a code"}
        </Button>
        <Button onclick={() => (asksToErase = true)}>
          Delete {present.name}, and switch
        </Button>
      </div>
    {/snippet}
  </Loaded>
  {#snippet actions()}
    <Button variant="quiet" autofocus onclick={oncancel}>Stay as {present.name}</Button>
  {/snippet}
</Dialog>

<Confirm
  bind:open={asksToErase}
  title="Delete {present.name}?"
  confirmLabel="Delete for good"
  danger
  onconfirm={erase}
>
  <p>Their history, bests, rating and streak go, on every device.</p>
  <p><strong>This can’t be undone.</strong></p>
</Confirm>

<style>
  div {
    --gap: var(--space-2);
  }
</style>
