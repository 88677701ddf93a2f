<script lang="ts">
  import type { ConnectFourHint } from "#engines/connect-four/index.ts";
  import type { LoadedPosition } from "#rules/connect-four/board-file.ts";
  import {
    countTokens,
    emptyBoard,
    openColumns,
    opponentOf,
    seatOf,
  } from "#rules/connect-four/board.ts";
  import type { Move } from "#rules/connect-four/game.ts";
  import * as common from "#text/common";
  import * as t from "#text/connect-four-tool";
  import { address } from "#web/platform/addresses/address.svelte.ts";
  import { download } from "#web/platform/browser/download.ts";
  import Button from "#web/ui/Button.svelte";
  import Segmented from "#web/ui/Segmented.svelte";
  import { hintOn } from "../../common/advice.svelte.ts";
  import BadAddress from "../../common/BadAddress.svelte";
  import Bench from "../../common/Bench.svelte";
  import Verdict from "../../common/Verdict.svelte";
  import Board from "../Board.svelte";
  import BoardLoader from "../BoardLoader.svelte";
  import { makeQuery, parseQuery, startFrom, type Line } from "./address.ts";

  const NAMES = [t.red(), t.yellow()];
  const PLAYERS = ([1, 2] as const).map((value) => ({ value, label: NAMES[seatOf(value)] ?? "" }));

  const here = address();
  const parsed = $derived(parseQuery(here.query));
  const view = $derived(parsed.ok ? parsed.value : null);
  const isOver = $derived(
    view !== null && (view.winningCells.length > 0 || openColumns(view.board).length === 0),
  );
  const advice = hintOn<ConnectFourHint>("connect-four", () =>
    here.isRead && !isOver ? view : null,
  );

  /** The columns that were taken back, the latest last. */
  let undone = $state.raw<readonly number[]>([]);

  function go(line: Line, columns: readonly number[], toRedo: readonly number[]): void {
    undone = toRedo;
    here.write(makeQuery({ ...line, columns }));
  }

  /** Columns come as moves, so that they can be taken back. */
  function load({ board, columns }: LoadedPosition): void {
    go(startFrom(columns ? emptyBoard() : board), columns ?? [], []);
  }

  function drop(line: Line, { column }: Move): Promise<null> {
    go(line, [...line.columns, column], undone.at(-1) === column ? undone.slice(0, -1) : []);
    return Promise.resolve(null);
  }
</script>

{#if view}
  {const { columns, board, next } = $derived(view)}
  <Bench>
    <Board
      {view}
      seat={seatOf(next)}
      names={NAMES}
      toMove={[seatOf(next)]}
      outcome={isOver ? { scores: [], winners: [], reason: "finished" } : null}
      active={!isOver}
      busy={false}
      replaying={false}
      hint={advice.answer}
      goal={t.goal({ isRed: next === 1 })}
      play={(move) => drop(view, move)}
    />
    {#snippet aside()}
      <div class="row">
        <Button
          icon="back"
          disabled={columns.length === 0}
          onclick={() => go(view, columns.slice(0, -1), [...undone, ...columns.slice(-1)])}
        >
          {common.undo()}
        </Button>
        <Button
          icon="next"
          disabled={undone.length === 0}
          onclick={() => go(view, [...columns, ...undone.slice(-1)], undone.slice(0, -1))}
        >
          {t.redo()}
        </Button>
        <Button
          variant="quiet"
          disabled={columns.length === 0}
          onclick={() => go(view, [], [...undone, ...columns.toReversed()])}
        >
          {t.toStart()}
        </Button>
      </div>
      <Verdict error={advice.error}>
        {#if view.winningCells.length > 0}
          {columns.length > 0 ? t.hasFour({ isRed: opponentOf(next) === 1 }) : t.alreadyWon()}
        {:else if isOver}
          {t.drawn()}
        {:else}
          {advice.answer?.text ?? t.solving()}
        {/if}
      </Verdict>
      {const reds = $derived(countTokens(board, 1))}
      <!-- A loaded board with as many of each does not tell whose turn it is. -->
      {#if columns.length === 0 && !isOver && reds > 0 && reds === countTokens(board, 2)}
        <Segmented
          label={t.toPlay()}
          options={PLAYERS}
          bind:value={() => next, (first) => go({ ...view, first }, [], [])}
        />
      {/if}
      <BoardLoader board={view.startingBoard} onload={load} />
      <Button
        icon="download"
        onclick={() =>
          download(
            t.fileName(),
            `[\n${board.map((row) => `  [${row.join(", ")}]`).join(",\n")}\n]\n`,
            "application/json",
          )}
      >
        {t.save()}
      </Button>
    {/snippet}
  </Bench>
{:else if !parsed.ok}
  <BadAddress reason={parsed.refusal.detail} onreset={() => here.write("")} />
{/if}
