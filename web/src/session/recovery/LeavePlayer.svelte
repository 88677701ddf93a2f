<!-- Asked when signing in would put another player in the place of this browser's own. -->
<script lang="ts">
  import type { Player } from "#api";
  import * as t from "#text/session-recovery";
  import { api } from "#web/platform/api.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Confirm from "#web/ui/Confirm.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import Loaded from "#web/ui/Loaded.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import WithNames from "#web/ui/WithNames.svelte";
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

  const { name } = $derived(present);

  let asksToErase = $state(false);

  async function erase(): Promise<void> {
    await api.deleteMe();
    await onswitch();
  }
</script>

{#snippet who(text: string)}<bdi translate="no">{text}</bdi>{/snippet}
{#snippet boldWho(text: string)}<strong>{@render who(text)}</strong>{/snippet}

<Dialog
  open
  title={t.switchTitle({ name: next.name, isNamesake: next.name === name })}
  names={[next.name]}
  alert
  onclose={oncancel}
>
  <Loaded of={profile} rows={3}>
    {#snippet children(value)}
      {const stakes = $derived(stakesOf(value))}
      <p>
        <Sentence
          of={stakes ? t.browserIsWithStakes({ name, stakes }) : t.browserIs({ name })}
          who={boldWho}
        />
      </p>
      <p>
        <Sentence
          of={canReturn ? t.canReturn({ name, hasCode }) : t.cannotReturn({ name })}
          {who}
        />
      </p>
      <div class="stack">
        <RecoveryCode bind:hasCode isSecondChoice={canReturn} />
        <Button variant={canReturn ? "primary" : "secondary"} onclick={onswitch}>
          {canReturn ? t.switchPlayer() : t.switchWithoutCode()}
        </Button>
        <Button onclick={() => (asksToErase = true)}>
          <WithNames text={t.deleteAndSwitch({ name })} names={[name]} />
        </Button>
      </div>
    {/snippet}
  </Loaded>
  {#snippet actions()}
    <Button variant="quiet" autofocus onclick={oncancel}>
      <WithNames text={t.stayAs({ name })} names={[name]} />
    </Button>
  {/snippet}
</Dialog>

<Confirm
  bind:open={asksToErase}
  title={t.deleteTitle({ name })}
  names={[name]}
  confirmLabel={t.deleteForGood()}
  danger
  onconfirm={erase}
>
  <p>{t.deleteWarning()}</p>
  <p><strong>{t.irreversible()}</strong></p>
</Confirm>

<style>
  div {
    --gap: var(--space-2);
  }
</style>
