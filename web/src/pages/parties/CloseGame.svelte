<script lang="ts">
  import type { PartyRound } from "#api";
  import { api } from "#web/platform/api.ts";
  import Button from "#web/ui/Button.svelte";
  import { byLabel } from "#web/ui/choice.ts";
  import Confirm from "#web/ui/Confirm.svelte";
  import Select from "#web/ui/Select.svelte";
  import type { PartyProps } from "./props.ts";
  import { labelsOf } from "./standing.ts";

  const { party, round, onchange }: PartyProps & { round: PartyRound } = $props();

  const EVERYONE = "";

  let open = $state(false);
  let playerId = $state(EVERYONE);

  const choices = $derived([
    { value: EVERYONE, label: "Everyone" },
    ...round.contenders
      .filter(({ isDone, player }) => !isDone || player.id === playerId)
      .map(({ player }) => ({ value: player.id, label: labelsOf(party).get(player.id) ?? "" }))
      .sort(byLabel),
  ]);

  async function close(): Promise<void> {
    const which = { number: round.number, playerId: playerId || undefined };
    onchange(await api.closePartyGame(party.id, which));
  }
</script>

<Button size="small" icon="flag" onclick={() => ([open, playerId] = [true, EVERYONE])}>
  Close the game
</Button>
<Confirm
  bind:open
  title="Has someone walked away?"
  confirmLabel="Close it"
  danger
  onconfirm={close}
>
  <Select label="Close the game for" options={choices} bind:value={playerId} />
  <p>
    {#if !playerId}
      {round.format === "pairs"
        ? "Each unfinished game is a draw."
        : "The game stops where it stands, and whoever is ahead wins."}
    {:else if round.format === "deal"}Their score counts as it stands, and the others play on.
    {:else}They resign, and come after those who play on.{/if}
  </p>
</Confirm>
