<!-- What lies below the hand: the round, this seat's words, and the way to finish. -->
<script lang="ts">
  import { WORDS_PER_ROUND } from "#rules/adagrams/entry.ts";
  import type { View } from "#rules/adagrams/game.ts";
  import { languageOf } from "#rules/adagrams/languages/language.ts";
  import { bestWord, type ScoredWord } from "#rules/adagrams/letters.ts";
  import { listed } from "#rules/text.ts";
  import * as t from "#text/adagrams-board";
  import Button from "#web/ui/Button.svelte";
  import WithNames from "#web/ui/WithNames.svelte";
  import { nameOf } from "../common/seats.ts";
  import type { Position } from "../game-ui.ts";
  import WordList from "./WordList.svelte";

  interface Props extends Position<View> {
    active: boolean;
    replaying: boolean;
    unchecked: readonly ScoredWord[];
    finishing: boolean;
    onfinish: () => void;
  }

  const props: Props = $props();
  const { view, seat, names, toMove, active, replaying, unchecked, finishing } = $derived(props);

  const count = $derived(view.words.length + unchecked.length);
  const writers = $derived(listed(toMove.map((writer) => nameOf(props, writer))));
</script>

<div class="heading">
  <div>
    <h2>{t.roundOf({ round: view.round, rounds: view.options.rounds })}</h2>
    <p class="muted small">
      {#if active}
        {t.wordsPlayed({ count, most: WORDS_PER_ROUND })}
      {:else if replaying && seat !== null && count > 0}
        <WithNames text={t.wordsOf({ name: nameOf(props, seat) })} {names} />
      {:else if toMove.length > 0}
        <WithNames text={t.stillWriting({ names: writers })} {names} />
      {/if}
    </p>
  </div>
  {#if active}
    <Button variant={count > 0 ? "primary" : "secondary"} busy={finishing} onclick={props.onfinish}>
      {t.done()}
    </Button>
  {/if}
</div>
<div class="words">
  {#if count > 0}<WordList
      label={t.wordsThisRound()}
      language={languageOf(view.options)}
      words={view.words}
      best={bestWord(view.words)}
      {unchecked}
    />{/if}
</div>

<style>
  .heading {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--text-l);
  }

  .words {
    min-height: 1.75rem;
  }
</style>
