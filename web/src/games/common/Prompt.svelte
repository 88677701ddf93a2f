<!-- The line beside a board's controls: a refusal, else a first game's tip, else its children. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameId } from "#rules";
  import { readStored, writeStored } from "#web/platform/storage/storage.ts";
  import WithNames from "#web/ui/WithNames.svelte";

  interface Props {
    game: GameId;
    id?: string;
    error: string | null;
    /** What a newcomer should do now. */
    tip: string | null;
    /** The names that the tip may hold. */
    names?: readonly string[];
    /** True once the player has played enough to need no tips in another game. */
    learnt: boolean;
    children?: Snippet;
  }

  const { game, id, error, tip, names, learnt, children }: Props = $props();

  const key = $derived(`learnt:${game}`);
  const isNewcomer = $derived(readStored(key, (value) => value === true) === null);

  $effect(() => {
    if (learnt) writeStored(key, true);
  });
</script>

<div class="prompt" {id}>
  <p class="refusal" role="alert">{error ?? ""}</p>
  {#if error === null}
    {#if isNewcomer && tip !== null}
      <p class="tip"><WithNames text={tip} {names} /></p>
    {:else}
      {@render children?.()}
    {/if}
  {/if}
</div>

<style>
  /* Two lines are kept for it, so that the pieces never move. */
  .prompt {
    display: grid;
    place-content: center;
    min-height: var(--prompt-height, 2.5rem);
    color: var(--prompt-ink, var(--ink-soft));
    font-size: var(--text-s);
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }

  p {
    text-wrap: balance;
  }

  .refusal {
    color: var(--prompt-bad, var(--bad));
    font-weight: 600;
  }

  .tip {
    color: var(--prompt-ink, var(--ink));
  }
</style>
