<script lang="ts">
  import { countTokens, type Board, type Player } from "#rules/connect-four/board.ts";
  import type { Options } from "#rules/connect-four/game.ts";
  import Segmented from "#web/ui/Segmented.svelte";
  import type { OptionsProps } from "../game-ui.ts";
  import BoardLoader from "./BoardLoader.svelte";

  let { options = $bindable(), onproblem }: OptionsProps<Options> = $props();

  const REFUSED = "The starting board was refused. Mend it, or empty it.";
  const BY_CHANCE = 0;
  const STARTERS: { value: Player | typeof BY_CHANCE; label: string }[] = [
    { value: BY_CHANCE, label: "By chance" },
    { value: 1, label: "Player 1" },
    { value: 2, label: "Player 2" },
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
    label="First move"
    options={STARTERS}
    bind:value={() => options.first ?? BY_CHANCE, setFirst}
  />
{:else}
  <p>Player {lead > 0 ? 2 : 1} has fewer discs on this board, and so moves first.</p>
{/if}
<BoardLoader
  {board}
  onload={(loaded) =>
    (options = { ...options, board: loaded.board, ...(loaded.columns && { first: 1 }) })}
  onrefuse={(isRefused) => onproblem?.(isRefused ? REFUSED : null)}
/>
