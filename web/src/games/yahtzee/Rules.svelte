<script lang="ts">
  import { CATEGORY_NAMES } from "#rules/yahtzee/categories.ts";
  import { UPPER_BONUS, YAHTZEE_BONUS } from "#rules/yahtzee/sheet.ts";
  import * as t from "#text/yahtzee-rules";
  import Sentence from "#web/ui/Sentence.svelte";
  import Examples from "../common/Examples.svelte";
  import DiceRow from "./DiceRow.svelte";

  const EXAMPLES = [
    { dice: [4, 4, 4, 2, 6], lit: [0, 1, 2], text: t.exampleSet },
    { dice: [3, 3, 3, 5, 5], text: t.exampleFullHouse },
    { dice: [2, 3, 4, 5, 5], lit: [0, 1, 2, 3], text: t.exampleStraight },
  ];
</script>

<Examples>
  {#each EXAMPLES as { dice, lit, text } (dice)}
    <figure style:--die="2rem">
      <DiceRow {dice} {lit} />
      <figcaption>{text()}</figcaption>
    </figure>
  {/each}
</Examples>
<p>{t.turn()}</p>
<ul>
  <li><Sentence of={t.upper(UPPER_BONUS)} /></li>
  <li><Sentence of={t.sets()} /></li>
  <li><Sentence of={t.fullHouse()} /></li>
  <li><Sentence of={t.straights()} /></li>
  <li><Sentence of={t.fiveAlike({ title: CATEGORY_NAMES.yahtzee() })} /></li>
</ul>
<p><Sentence of={t.joker({ bonus: YAHTZEE_BONUS })} /></p>
<p><Sentence of={t.keys()} /></p>
