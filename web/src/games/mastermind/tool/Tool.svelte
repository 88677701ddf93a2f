<script lang="ts">
  import { tick } from "svelte";
  import type { MastermindHint } from "#engines/mastermind/index.ts";
  import { LETTERS, type Guess } from "#rules/mastermind/code.ts";
  import type { View } from "#rules/mastermind/game.ts";
  import * as game from "#text/mastermind";
  import * as board from "#text/mastermind-board";
  import * as t from "#text/mastermind-tool";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";
  import { address } from "#web/platform/addresses/address.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Segmented from "#web/ui/Segmented.svelte";
  import Select from "#web/ui/Select.svelte";
  import { hintOn } from "../../common/advice.svelte.ts";
  import BadAddress from "../../common/BadAddress.svelte";
  import Bench from "../../common/Bench.svelte";
  import { numbersFrom } from "../../common/choices.ts";
  import Verdict from "../../common/Verdict.svelte";
  import Line from "../Line.svelte";
  import Possible from "../Possible.svelte";
  import { makeQuery, MOST_GUESSES, parseQuery, type Notes } from "./address.ts";
  import GuessForm from "./GuessForm.svelte";

  const CLUES = [
    { value: "counts", label: board.countClues() },
    { value: "letters", label: board.letterClues() },
  ] as const;

  const here = address();
  const parsed = $derived(parseQuery(here.query));
  const notes = $derived(parsed.ok ? parsed.value : null);
  const advice = hintOn<MastermindHint>("mastermind", () =>
    here.isRead && notes ? viewOf(notes) : null,
  );
  const hint = $derived(advice.answer);

  /** The position of the guess that is being edited. */
  let editing = $state<number | null>(null);
  /** The latest edit, which can be undone until the notes change again. */
  let edit = $state.raw<{ index: number; before: Guess; query: string }>();
  const undoable = $derived(notes && edit?.query === makeQuery(notes) ? edit : undefined);
  let list = $state<HTMLElement>();

  function viewOf({
    guesses,
    ...variant
  }: Notes): Pick<View, "options" | "guesses" | "awaitingCode"> {
    // Nobody here knows the real game's limit, so the advice takes none to be near.
    const options = { ...variant, maxGuesses: guesses.length + MOST_GUESSES, rounds: 1 };
    return { options, guesses, awaitingCode: false };
  }

  function change(part: Partial<Notes>): void {
    editing = null;
    if (notes) here.write(makeQuery({ ...notes, ...part }));
  }

  function replace({ guesses }: Notes, index: number, guess: Guess): void {
    change({ guesses: guesses.with(index, guess) });
    void returnTo(index);
  }

  function save(old: Notes, index: number, guess: Guess): void {
    const before = old.guesses[index];
    replace(old, index, guess);
    const query = notes && makeQuery(notes);
    if (before && query && query !== makeQuery(old)) edit = { index, before, query };
  }

  async function returnTo(index: number): Promise<void> {
    editing = null;
    await tick();
    list?.children[index]?.querySelector("button")?.focus();
  }
</script>

{#if notes}
  {const { guesses } = $derived(notes)}
  {const isCracked = $derived(
    hint?.count !== 0 && guesses.some(({ exact }) => exact === notes.length),
  )}
  {const places = $derived(notes.length + (notes.clues === "letters" ? notes.length : 2))}
  <Bench>
    {#if guesses.length > 0}
      <ol
        aria-label={game.guessesHeading()}
        style:--peg="clamp(1.2rem, (100cqi - 10rem) / {places * 1.1}, 2rem)"
        bind:this={list}
      >
        {#each guesses as guess, index (index)}
          {const isAtOdds = $derived(hint?.conflict.includes(index + 1))}
          {#if index === editing}
            <li class="editor">
              <GuessForm
                {notes}
                number={index + 1}
                onsave={(edited) => save(notes, index, edited)}
                oncancel={() => returnTo(index)}
              />
            </li>
          {:else}
            <li class={["guess", { odd: isAtOdds }]}>
              <b class="numeric">{index + 1}</b>
              <div>
                <Line of={guess} />
                {#if isAtOdds}<span class="small">{t.checkClue()}</span>{/if}
              </div>
              <Button
                variant="quiet"
                icon="pencil"
                aria-label={t.editGuess({ number: index + 1 })}
                disabled={editing !== null}
                onclick={() => (editing = index)}
              />
              <Button
                variant="quiet"
                icon="close"
                aria-label={t.removeGuess({ number: index + 1 })}
                disabled={editing !== null}
                onclick={() => change({ guesses: guesses.toSpliced(index, 1) })}
              />
            </li>
          {/if}
        {/each}
      </ol>
    {/if}
    <Verdict error={advice.error}>
      <WithMeanings text={isCracked ? t.isCracked() : (hint?.text ?? t.counting())} />
    </Verdict>
    {#if undoable && editing === null}
      {const { index, before } = $derived(undoable)}
      <Button icon="undo" onclick={() => replace(notes, index, before)}>
        {t.undoEdit({ number: index + 1 })}
      </Button>
    {/if}
    {#if guesses.length < MOST_GUESSES}
      <!-- Hidden and not removed, so that a half-entered guess outlasts an edit. -->
      <div hidden={isCracked || editing !== null}>
        <GuessForm
          {notes}
          number={guesses.length + 1}
          suggestion={hint?.guess}
          onsave={(guess) => change({ guesses: [...guesses, guess] })}
        />
      </div>
    {/if}
    {#snippet aside()}
      {#if guesses.length > 0}
        {#if hint && hint.count > 0}<Possible {hint} />{/if}
        <Button icon="repeat" onclick={() => change({ guesses: [] })}>{t.newGame()}</Button>
      {:else}
        <Segmented
          label={board.clues()}
          options={CLUES}
          bind:value={() => notes.clues, (clues) => change({ clues })}
        />
        <Select
          label={board.pegsInCode()}
          options={numbersFrom(3, 6)}
          bind:value={() => notes.length, (length) => change({ length })}
        />
        <Select
          label={board.colours()}
          options={numbersFrom(2, LETTERS.length)}
          bind:value={() => notes.colours, (colours) => change({ colours })}
        />
      {/if}
    {/snippet}
  </Bench>
{:else if !parsed.ok}
  <BadAddress reason={parsed.refusal.detail} onreset={() => here.write("")} />
{/if}

<style>
  .guess {
    display: grid;
    grid-template-columns: 1.25rem 1fr auto auto;
    align-items: center;
    gap: var(--space-1);
    padding-left: var(--space-2);
    border: 2px solid transparent;
    border-radius: var(--radius-m);
  }

  .editor {
    margin-block: var(--space-2);
  }

  .odd {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
