<script lang="ts">
  import { WORDS_PER_ROUND } from "#rules/adagrams/entry.ts";
  import { LONG_WORD, scoreIn } from "#rules/adagrams/letters.ts";
  import * as t from "#text/adagrams-rules";
  import Sentence from "#web/ui/Sentence.svelte";
  import Examples from "../common/Examples.svelte";
  import { localLanguage } from "./language.ts";
  import Tiles from "./Tiles.svelte";

  const SAMPLES = {
    en: { hand: "RBEAXTNIOG", short: "BOX", long: "BOATING" },
    fr: { hand: "RJEADUNISO", short: "JEU", long: "JARDINS" },
    es: { hand: "NMEAÑTOISA", short: "AÑO", long: "MONTAÑAS" },
  };

  const language = localLanguage();
  const { hand, short, long } = SAMPLES[language];
  const examples = [
    { letters: hand, text: t.exampleHand() },
    { letters: short, text: t.exampleShort({ points: scoreIn(language, short) }) },
    {
      letters: long,
      text: t.exampleLong({ points: scoreIn(language, long), bonus: LONG_WORD.bonus }),
    },
  ];
</script>

<Examples>
  {#each examples as { letters, text } (letters)}
    <figure>
      <Tiles {letters} {language} />
      <figcaption>{text}</figcaption>
    </figure>
  {/each}
</Examples>
<p><Sentence of={t.play({ most: WORDS_PER_ROUND })} /></p>
<p><Sentence of={t.scoring(LONG_WORD)} /></p>
<p>{t.ties()}</p>
<p><Sentence of={t.par()} /></p>
<p>{t.languages()}</p>
<p><Sentence of={t.keys()} /></p>
