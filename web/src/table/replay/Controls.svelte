<script lang="ts">
  import type { Match } from "#api";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import DiceCheck from "./DiceCheck.svelte";
  import type { Replayer } from "./replayer.svelte.ts";
  import Stepper from "./Stepper.svelte";

  interface Props {
    replayer: Replayer;
    match: Match;
    isReviewing: boolean;
  }

  const { replayer, match, isReviewing }: Props = $props();

  const { record } = $derived(replayer);

  $effect(() => announce(replayer.moment.caption));
</script>

<Stepper bind:step={replayer.step} last={record.moves.length} />
{#if !isReviewing}<DiceCheck id={match.id} {record} commitment={match.commitment} />{/if}
