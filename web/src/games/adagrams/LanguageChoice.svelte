<script lang="ts">
  import { WORD_LANGUAGES, type WordLanguage } from "#rules/adagrams/languages/language.ts";
  import * as t from "#text/adagrams-board";
  import Select from "#web/ui/Select.svelte";

  let { value = $bindable() }: { value: WordLanguage } = $props();

  const options = WORD_LANGUAGES.map((language) => ({
    value: language,
    label: t.languageName({ language }),
  }));
</script>

<Select label={t.languageLabel()} {options} bind:value />
