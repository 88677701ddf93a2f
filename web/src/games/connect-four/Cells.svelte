<!-- A position for a screen reader. -->
<script lang="ts">
  import type { Board, Place } from "#rules/connect-four/board.ts";
  import * as t from "#text/connect-four-board";

  interface Props {
    board: Board;
    caption: string;
    winning?: readonly Place[];
  }

  const { board, caption, winning = [] }: Props = $props();

  function describe(row: number, column: number, cell: number): string {
    const wins = winning.some((place) => place.row === row && place.column === column);
    return cell === 0
      ? t.emptyCell({ column, row })
      : t.filledCell({ column, row, player: cell, wins });
  }
</script>

<div class="visually-hidden">
  <table>
    <caption>{caption} {t.topRow()}</caption>
    <tbody>
      {#each board as cells, row (row)}
        <tr>
          {#each cells as cell, column (column)}
            <td>{describe(row + 1, column + 1, cell)}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
