<script lang="ts">
  import { defaultName } from "#rules/text.ts";
  import * as t from "#text/yahtzee-pad";
  import Button from "#web/ui/Button.svelte";
  import Confirm from "#web/ui/Confirm.svelte";
  import TextField from "#web/ui/TextField.svelte";
  import { MOST_PLAYERS } from "./address.ts";
  import { entriesOn, withoutPlayer, withPlayer, type Pad } from "./pad.ts";

  interface Props {
    pad: Pad;
    /** As they are shown, with a default for each that is empty. */
    names: readonly string[];
    onchange: (change: (pad: Pad) => Pad) => void;
  }

  const { pad, names, onchange }: Props = $props();

  const LONGEST_NAME = 20;

  /** The seat whose removal is being asked about. */
  let leaving = $state<number>();

  function rename(seat: number, text: string): void {
    const name = Array.from(text).slice(0, LONGEST_NAME).join("");
    onchange((current) => ({
      ...current,
      names: current.names.map((old, at) => (at === seat ? name : old)),
    }));
  }

  function remove(seat: number | undefined): void {
    if (seat !== undefined) onchange((current) => withoutPlayer(current, seat));
  }
</script>

<div class="stack">
  {#each pad.names as name, seat (`${seat} ${pad.edition}`)}
    <TextField
      label={t.playerName({ number: seat + 1 })}
      hideLabel
      placeholder={defaultName(seat)}
      dir="auto"
      keepsDraft={false}
      bind:value={() => name, (text) => rename(seat, text)}
    >
      {#snippet after()}
        {#if pad.names.length > 1}
          <Button
            variant="quiet"
            icon="close"
            aria-label={t.removePlayer({ number: seat + 1 })}
            onclick={() =>
              entriesOn(pad.sheets.slice(seat, seat + 1)) > 0 ? (leaving = seat) : remove(seat)}
          />
        {/if}
      {/snippet}
    </TextField>
  {/each}
  <Button
    icon="plus"
    disabled={pad.names.length === MOST_PLAYERS}
    onclick={() => onchange(withPlayer)}
  >
    {t.addPlayer()}
  </Button>
</div>

<Confirm
  bind:open={() => leaving !== undefined, () => (leaving = undefined)}
  title={t.removeQuestion({ name: names[leaving ?? 0] ?? "" })}
  {names}
  confirmLabel={t.remove()}
  danger
  onconfirm={() => remove(leaving)}
>
  <p>{t.removeWarning()}</p>
</Confirm>

<style>
  div {
    --gap: var(--space-2);
  }
</style>
