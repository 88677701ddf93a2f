<!-- Says what language the words are in, unless it is the reader's. -->
<script lang="ts">
  import type { WordLanguage } from "#rules/adagrams/languages/language.ts";
  import * as t from "#text/adagrams-board";
  import * as reader from "#text/language";

  const { language }: { language: WordLanguage } = $props();
</script>

{#if language !== reader.language()}<p class="small muted">{t.wordsAre({ language })}</p>{/if}
