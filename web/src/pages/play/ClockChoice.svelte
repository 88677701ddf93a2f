<script lang="ts">
  import * as t from "#text/set-up";
  import { durationText } from "#web/platform/format/durations.ts";
  import Segmented from "#web/ui/Segmented.svelte";
  import Select from "#web/ui/Select.svelte";

  /** Seconds for each move, or 0 for no clock. */
  let { clock = $bindable() }: { clock: number } = $props();

  const USUAL = [0, 60, 86_400];
  const OTHERS = [10, 30, 120, 300, 3600, 259_200];
  /** What "Other" is, until another is chosen from its menu. */
  const FIRST_OTHER = 30;

  const optionOf = (value: number): { value: number; label: string } => ({
    value,
    label: value === 0 ? t.noClock() : durationText(value),
  });

  const isUsual = $derived(USUAL.includes(clock));
</script>

<div class="field">
  <Segmented
    label={t.clock()}
    options={[...USUAL.map(optionOf), { value: FIRST_OTHER, label: t.otherClock() }]}
    bind:value={() => (isUsual ? clock : FIRST_OTHER), (chosen) => (clock = chosen)}
  />
  {#if !isUsual}
    <Select label={t.timeForMove()} hideLabel options={OTHERS.map(optionOf)} bind:value={clock} />
  {/if}
  {#if clock > 0}
    <p class="small muted">{t.aboutClock()}</p>
  {/if}
</div>
