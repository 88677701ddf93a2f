<script lang="ts">
  import { countTokens, type Board, type Player } from "#rules/connect-four/board.ts";
  import type { Options } from "#rules/connect-four/game.ts";
  import { defaultName } from "#rules/text.ts";
  import * as t from "#text/connect-four-options";
  import Segmented from "#web/ui/Segmented.svelte";
  import type { OptionsProps } from "../game-ui.ts";
  import BoardLoader from "./BoardLoader.svelte";

  let { options = $bindable(), onproblem }: OptionsProps<Options> = $props();

  const BY_CHANCE = 0;
  const STARTERS: { value: Player | typeof BY_CHANCE; label: string }[] = [
    { value: BY_CHANCE, label: t.byChance() },
    { value: 1, label: defaultName(0) },
    { value: 2, label: defaultName(1) },
  ];

  // Only the defaults and boards that the loader has checked get here.
  const board = $derived(options.board as Board);
  const lead = $derived(countTokens(board, 1) - countTokens(board, 2));

  function setFirst(first: Player | typeof BY_CHANCE): void {
    options = first === BY_CHANCE ? { board } : { board, first };
  }
</script>

{#if lead === 0}
  <Segmented
    label={t.firstMove()}
    options={STARTERS}
    bind:value={() => options.first ?? BY_CHANCE, setFirst}
  />
{:else}
  <p>{t.fewerDiscs({ player: lead > 0 ? 2 : 1 })}</p>
{/if}
<BoardLoader
  {board}
  onload={(loaded) =>
    (options = { ...options, board: loaded.board, ...(loaded.columns && { first: 1 }) })}
  onrefuse={(isRefused) => onproblem?.(isRefused ? t.refused() : null)}
/>
