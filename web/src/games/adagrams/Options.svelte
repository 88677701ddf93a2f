<script lang="ts">
  import { untrack } from "svelte";
  import type { Options } from "#rules/adagrams/game.ts";
  import Segmented from "#web/ui/Segmented.svelte";
  import Select from "#web/ui/Select.svelte";
  import Switch from "#web/ui/Switch.svelte";
  import { numbersFrom } from "../common/choices.ts";
  import type { OptionsProps } from "../game-ui.ts";

  let { options = $bindable(), seatCount }: OptionsProps<Options> = $props();

  const SCORINGS = [
    { value: "best", label: "The best word only" },
    { value: "everyone", label: "Everyone’s best word" },
  ] as const;

  const scoring = $derived(options.scoring ?? "best");
  const usualScoring = untrack(() => scoring);
</script>

<Select
  label="Rounds"
  options={numbersFrom(1, 10)}
  bind:value={() => options.rounds, (rounds) => (options = { ...options, rounds })}
/>
{#if seatCount > 1 || scoring !== usualScoring}
  <Segmented
    label="What scores in a round"
    options={SCORINGS}
    bind:value={() => scoring, (scoring) => (options = { ...options, scoring })}
  />
{/if}
<Switch
  label="Check words in the dictionary"
  hint="British and American spellings both count."
  bind:checked={() => options.dictionary, (dictionary) => (options = { ...options, dictionary })}
/>
