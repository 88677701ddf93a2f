<script lang="ts">
  import type { PartyRound } from "#api";
  import * as t from "#text/party-host";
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
    { value: EVERYONE, label: t.everyone() },
    ...round.contenders
      .filter(({ isDone, player }) => !isDone || player.id === playerId)
      .map(({ player }) => ({
        value: player.id,
        label: labelsOf(party).get(player.id) ?? "",
        isName: true,
      }))
      .sort(byLabel),
  ]);

  async function close(): Promise<void> {
    const which = { number: round.number, playerId: playerId || undefined };
    onchange(await api.closePartyGame(party.id, which));
  }
</script>

<Button size="small" icon="flag" onclick={() => ([open, playerId] = [true, EVERYONE])}>
  {t.closeGame()}
</Button>
<Confirm bind:open title={t.closeQuestion()} confirmLabel={t.closeIt()} danger onconfirm={close}>
  <Select label={t.closeFor()} options={choices} bind:value={playerId} />
  <p>
    {#if !playerId}
      {round.format === "pairs" ? t.closePairs() : t.closeForAll()}
    {:else if round.format === "deal"}{t.closeOneDeal()}
    {:else}{t.closeOneSeat()}{/if}
  </p>
</Confirm>
