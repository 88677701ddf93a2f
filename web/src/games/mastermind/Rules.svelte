<script lang="ts">
  import { judgeGuess } from "#rules/mastermind/code.ts";
  import * as t from "#text/mastermind-rules";
  import Sentence from "#web/ui/Sentence.svelte";
  import Examples from "../common/Examples.svelte";
  import Line from "./Line.svelte";

  const SECRET = "ABBE";
  const EXAMPLES = [
    { of: SECRET, text: t.secretExample() },
    { of: judgeGuess(SECRET, "ACDB", "letters"), text: t.lettersExample() },
    { of: judgeGuess(SECRET, "ACDB", "counts"), text: t.countsExample() },
  ];
</script>

<Examples>
  {#each EXAMPLES as { of, text } (text)}
    <figure style:--peg="1.75rem">
      <Line {of} />
      <figcaption>{text}</figcaption>
    </figure>
  {/each}
</Examples>
<p>{t.aim()}</p>
<p><Sentence of={t.letterClues()} /></p>
<p><Sentence of={t.countClues()} /></p>
<p>{t.twoPlayers()}</p>
<p><Sentence of={t.keyboard()} /></p>
