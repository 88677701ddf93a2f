<script lang="ts">
  import type { PartyChange } from "#api";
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
    {party.locked ? "Unlock the door" : "Lock the door"}
  </Button>
  {#if !party.madeUpNames}
    <Button icon="eye" onclick={() => (asking.names = true)}>Made-up names only</Button>
  {/if}
  {#if party.me !== "member"}
    <Button icon="plus" busy={play.busy} onclick={() => play.run()}>Play too</Button>
  {/if}
  {#if guests.size > 0}
    <Button icon="close" onclick={() => (asking.remove = true)}>Remove someone</Button>
  {/if}
  {#if party.removed.length > 0}
    <Button icon="plus" onclick={() => (asking.readmit = true)}>Let someone back in</Button>
  {/if}
  {#if present.size > 0}
    <Button icon="person" onclick={() => (asking.handOver = true)}>Hand over</Button>
  {/if}
  <Button icon="trophy" onclick={() => (asking.end = true)}>End the evening</Button>
</div>
<FieldError error={door.error ?? play.error} />

<Confirm
  bind:open={asking.names}
  title="Use made-up names only?"
  confirmLabel="Make up names"
  onconfirm={() => change({ madeUpNames: true })}
>
  <p>
    Nobody is asked for a name. Everyone gets one such as Jolly Otter, in this party and all its
    games. It can’t be undone.
  </p>
</Confirm>

<ConfirmWho
  bind:open={asking.remove}
  title="Remove someone"
  confirmLabel="Remove"
  danger
  people={guests}
  onconfirm={remove}
>
  <p>They leave the scores, and can’t join again as that player unless you let them back in.</p>
</ConfirmWho>

<ConfirmWho
  bind:open={asking.readmit}
  title="Let someone back in"
  confirmLabel="Let them in"
  people={distinctNames(party.removed)}
  onconfirm={(readmit) => change({ readmit })}
>
  <p>They get their points back, and can come in from the party’s page.</p>
</ConfirmWho>

<ConfirmWho
  bind:open={asking.handOver}
  title="Hand over the party"
  confirmLabel="Make them the host"
  people={present}
  onconfirm={(hostId) => change({ hostId })}
/>

<Confirm
  bind:open={asking.end}
  title="End the evening?"
  confirmLabel="Show the podium"
  onconfirm={() => change({ ended: true })}
>
  <p>
    No more games can be played.
    {#if party.round?.isOver === false}The game in play is closed as it stands.{/if}
  </p>
</Confirm>
