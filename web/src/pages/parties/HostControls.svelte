<script lang="ts">
  import type { PartyChange } from "#api";
  import * as t from "#text/party-host";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { session } from "#web/session/session.svelte.ts";
  import { distinctNames } from "#web/standings/distinct-names.ts";
  import Button from "#web/ui/Button.svelte";
  import Confirm from "#web/ui/Confirm.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import ConfirmWho from "./ConfirmWho.svelte";
  import type { PartyProps } from "./props.ts";
  import { labelsOf } from "./standing.ts";

  const { party, onchange }: PartyProps = $props();

  const guests = $derived(
    new Map([...labelsOf(party)].filter(([id]) => id !== session.player?.id)),
  );
  const isHere = (id: string): boolean =>
    party.members.some(({ player, away }) => player.id === id && !away);
  const present = $derived(new Map([...guests].filter(([id]) => isHere(id))));

  const asking = $state({
    names: false,
    remove: false,
    readmit: false,
    handOver: false,
    end: false,
  });

  const change = async (asked: PartyChange): Promise<void> =>
    onchange(await api.changeParty(party.id, asked));
  const remove = async (id: string): Promise<void> => onchange(await api.leaveParty(party.id, id));
  const door = action(() => change({ locked: !party.locked }));
  const play = action(async () => onchange(await api.enterParty(party.id)));
</script>

<div class="row">
  <Button icon="shield" busy={door.busy} onclick={() => door.run()}>
    {party.locked ? t.unlock() : t.lock()}
  </Button>
  {#if !party.madeUpNames}
    <Button icon="eye" onclick={() => (asking.names = true)}>{t.madeUpNames()}</Button>
  {/if}
  {#if party.me !== "member"}
    <Button icon="plus" busy={play.busy} onclick={() => play.run()}>{t.playToo()}</Button>
  {/if}
  {#if guests.size > 0}
    <Button icon="close" onclick={() => (asking.remove = true)}>{t.removeSomeone()}</Button>
  {/if}
  {#if party.removed.length > 0}
    <Button icon="plus" onclick={() => (asking.readmit = true)}>{t.readmitSomeone()}</Button>
  {/if}
  {#if present.size > 0}
    <Button icon="person" onclick={() => (asking.handOver = true)}>{t.handOver()}</Button>
  {/if}
  <Button icon="trophy" onclick={() => (asking.end = true)}>{t.end()}</Button>
</div>
<FieldError error={door.error ?? play.error} />

<Confirm
  bind:open={asking.names}
  title={t.madeUpNamesQuestion()}
  confirmLabel={t.makeUpNames()}
  onconfirm={() => change({ madeUpNames: true })}
>
  <p>
    {t.madeUpNamesEffect()}
  </p>
</Confirm>

<ConfirmWho
  bind:open={asking.remove}
  title={t.removeSomeone()}
  confirmLabel={t.remove()}
  danger
  people={guests}
  onconfirm={remove}
>
  <p>{t.removeEffect()}</p>
</ConfirmWho>

<ConfirmWho
  bind:open={asking.readmit}
  title={t.readmitSomeone()}
  confirmLabel={t.readmit()}
  people={distinctNames(party.removed)}
  onconfirm={(readmit) => change({ readmit })}
>
  <p>{t.readmitEffect()}</p>
</ConfirmWho>

<ConfirmWho
  bind:open={asking.handOver}
  title={t.handOverTitle()}
  confirmLabel={t.makeHost()}
  people={present}
  onconfirm={(hostId) => change({ hostId })}
/>

<Confirm
  bind:open={asking.end}
  title={t.endQuestion()}
  confirmLabel={t.showPodium()}
  onconfirm={() => change({ ended: true })}
>
  <p>
    {t.endEffect()}
    {#if party.round?.isOver === false}{t.endClosesGame()}{/if}
  </p>
</Confirm>
