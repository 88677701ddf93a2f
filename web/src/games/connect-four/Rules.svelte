<script lang="ts">
  import { COLUMNS, ROWS, type Board, type Cell } from "#rules/connect-four/board.ts";
  import * as t from "#text/connect-four-rules";
  import Sentence from "#web/ui/Sentence.svelte";
  import Examples from "../common/Examples.svelte";
  import Diagram from "./Diagram.svelte";

  function boardWith(...lowest: string[]): Board {
    const rows = [...Array<string>(ROWS - lowest.length).fill("0000000"), ...lowest];
    return rows.map((row) => Array.from(row, (cell) => Number(cell) as Cell));
  }

  const EXAMPLES = [
    {
      board: boardWith("0000100", "0001200", "0012200", "0122110"),
      good: [],
      text: t.slantExample(),
    },
    {
      board: boardWith("0002000", "0002000", "0012110"),
      good: [4],
      text: t.blockExample(),
    },
    {
      board: boardWith("0022000", "0011100"),
      good: [2, 6],
      text: t.trapExample(),
    },
  ];
</script>

<Examples abreast>
  {#each EXAMPLES as { board, good, text } (text)}
    <figure>
      <Diagram {board} {good} />
      <figcaption>{text}</figcaption>
    </figure>
  {/each}
</Examples>
<p>{t.turns({ columns: COLUMNS })}</p>
<p><Sentence of={t.goal()} /></p>
<p><Sentence of={t.keys({ last: COLUMNS })} /></p>
