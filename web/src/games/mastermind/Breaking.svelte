<!-- One code under attack, or the record of one that is finished. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { MastermindHint } from "#engines/mastermind/index.ts";
  import { range } from "#rules/lists.ts";
  import type { Guess } from "#rules/mastermind/code.ts";
  import type { Move, View } from "#rules/mastermind/game.ts";
  import * as game from "#text/mastermind";
  import * as t from "#text/mastermind-board";
  import { playSound } from "#web/platform/browser/sounds.svelte.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import Key from "../common/Key.svelte";
  import { onChange } from "../common/watch.svelte.ts";
  import type { BoardProps } from "../game-ui.ts";
  import { bestWith } from "./best.ts";
  import { absentLetters } from "./clues.ts";
  import Entry from "./Entry.svelte";
  import Guesses from "./Guesses.svelte";
  import Legend from "./Legend.svelte";
  import Pegs from "./Pegs.svelte";
  import Row from "./Row.svelte";
  import Secret from "./Secret.svelte";

  interface Props extends BoardProps<View, Move, MastermindHint> {
    /** From 1. */
    round: number;
    guesses: readonly Guess[];
    /** The code, once the round is over. */
    revealed: string | null;
  }

  const {
    view,
    seat,
    active,
    replaying,
    hint,
    goal,
    draft,
    play,
    round,
    guesses,
    revealed,
  }: Props = $props();
  const { options } = $derived(view);

  /** A longer board gains its lines as they are needed. */
  const LINES_AT_FIRST = 10;

  let sent = $state.raw<{ code: string; after: number } | null>(null);
  let peeking = $state(false);

  const waiting = $derived(sent?.after === guesses.length ? [sent.code] : []);
  const used = $derived(guesses.length + waiting.length);
  const isGuessing = $derived(active && revealed === null && seat === view.breaker);
  const firstEmpty = $derived(used + (isGuessing ? 2 : 1));
  const lines = $derived(Math.min(options.maxGuesses, Math.max(LINES_AT_FIRST, used + 1)));
  const emptyLines = $derived(range(lines + 1).slice(firstEmpty));
  const isAlone = $derived(seat !== null && view.setter === null && !replaying);
  const best = resource(async () => (isAlone ? untrack(() => bestWith(options)) : null));

  onChange(
    () => guesses.length,
    () => playSound(guesses.at(-1)?.exact === options.length ? "good" : "flip"),
  );

  async function guess(code: string): Promise<string | null> {
    sent = { code, after: guesses.length };
    const refusal = await play({ type: "guess", code });
    if (refusal !== null) sent = null;
    return refusal;
  }
</script>

{#snippet empty()}
  <div aria-hidden="true">
    {#each emptyLines as number (number)}
      <Row {number}>
        {#snippet pegs()}<Pegs
            shape={options}
            suggestion={number === used + 1 ? hint?.guess : null}
          />{/snippet}
        {#each { length: options.clues === "letters" ? options.length : 2 }, place (place)}
          <i class="socket"></i>
        {/each}
      </Row>
    {/each}
  </div>
{/snippet}

<Secret shape={options} code={revealed ?? (peeking ? view.secret : null)}>
  {#if revealed === null && view.secret !== null}
    <Key onclick={() => (peeking = !peeking)}>{peeking ? t.hideCode() : t.showCode()}</Key>
  {:else}
    {#if options.rounds > 1}
      <b>{game.codeOf({ round, rounds: options.rounds })}</b>
    {:else if revealed !== null || !best.value || goal !== undefined}
      <b>{t.theCode()}</b>
    {/if}
    {#if revealed === null && goal === undefined}
      <span>{t.guessesLeft({ count: options.maxGuesses - guesses.length })}</span>
      {#if best.value}<span>{t.yourBest({ count: best.value.guesses })}</span>{/if}
    {/if}
  {/if}
</Secret>
<Guesses shape={options} {guesses} {waiting} />
{#if isGuessing && used < options.maxGuesses}
  <Entry
    {options}
    number={used + 1}
    absent={absentLetters(guesses)}
    tried={guesses.map(({ code }) => code)}
    suggestion={hint?.guess}
    tip={used > 0 ? null : t.firstTip({ length: options.length })}
    busy={waiting.length > 0}
    kept={draft}
    onsend={guess}
  >
    {@render empty()}
  </Entry>
{:else}
  {#if revealed === null || replaying || options.rounds === 1}{@render empty()}{/if}
  <div class="legend"><Legend clues={options.clues} /></div>
{/if}

<style>
  .socket {
    width: var(--clue);
    height: var(--clue);
    border-radius: 50%;
    background: #00000059;
    scale: 0.24;
  }

  .legend {
    padding: var(--space-3) 0 var(--space-2);
  }
</style>
