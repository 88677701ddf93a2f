<script lang="ts">
  import { CATEGORY_NAMES } from "#rules/yahtzee/categories.ts";
  import { UPPER_BONUS, YAHTZEE_BONUS } from "#rules/yahtzee/sheet.ts";
  import Examples from "../common/Examples.svelte";
  import DiceRow from "./DiceRow.svelte";

  const EXAMPLES = [
    { dice: [4, 4, 4, 2, 6], lit: [0, 1, 2], text: "12 in Fours, or all 20 in Three of a kind." },
    { dice: [3, 3, 3, 5, 5], text: "A full house: 25." },
    { dice: [2, 3, 4, 5, 5], lit: [0, 1, 2, 3], text: "A small straight: 30." },
  ];
</script>

<Examples>
  {#each EXAMPLES as { dice, lit, text } (text)}
    <figure style:--die="2rem">
      <DiceRow {dice} {lit} />
      <figcaption>{text}</figcaption>
    </figure>
  {/each}
</Examples>
<p>
  Throw five dice. Twice more, you may keep any of them and throw the rest. Then score them in one
  of your thirteen boxes, each of which is filled once. The highest total wins.
</p>
<ul>
  <li>
    <strong>Ones to Sixes</strong> score the sum of that face. Reach {UPPER_BONUS.from} in these six for
    {UPPER_BONUS.points} more.
  </li>
  <li>
    <strong>Three</strong> or <strong>Four of a kind</strong> scores all five dice, as does
    <strong>Chance</strong>, which takes anything.
  </li>
  <li><strong>Full house</strong>, three of one face and two of another, scores 25.</li>
  <li>A <strong>straight</strong> of four faces in a row scores 30, and of five, 40.</li>
  <li><strong>{CATEGORY_NAMES.yahtzee()}</strong>, five alike, scores 50.</li>
</ul>
<p>
  Once that last box is filled, five alike is a <strong>joker</strong>, and earns {YAHTZEE_BONUS} more
  if the box holds 50. It must go in its own upper box if that is open; else in a lower box, where it
  scores in full; else as a 0 above.
</p>
<p>
  On a keyboard, <kbd>T</kbd> throws, <kbd>1</kbd> to <kbd>5</kbd> keep a die, and the arrow keys move
  among the boxes.
</p>
