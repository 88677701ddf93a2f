<!-- A guess that was made elsewhere, and the clue that it got: a new one, or one to correct. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { range } from "#rules/lists.ts";
  import { lettersFor, type Guess, type Mark } from "#rules/mastermind/code.ts";
  import * as common from "#text/common";
  import * as game from "#text/mastermind";
  import * as board from "#text/mastermind-board";
  import * as t from "#text/mastermind-tool";
  import Button from "#web/ui/Button.svelte";
  import Mounted from "#web/ui/Mounted.svelte";
  import Select from "#web/ui/Select.svelte";
  import TextField from "#web/ui/TextField.svelte";
  import Felt from "../../common/Felt.svelte";
  import { keyOf } from "../../common/keys.ts";
  import Clue from "../Clue.svelte";
  import { Draft } from "../draft.svelte.ts";
  import Palette from "../Palette.svelte";
  import { guessWith, type Notes } from "./address.ts";

  interface Props {
    notes: Notes;
    /** From 1. */
    number: number;
    suggestion?: string | null | undefined;
    onsave: (guess: Guess) => void;
    /** Given for a guess that is already in the notes. */
    oncancel?: () => void;
  }

  const { notes, number, suggestion, onsave, oncancel }: Props = $props();

  const NEXT: Readonly<Record<Mark, Mark>> = {
    absent: "misplaced",
    misplaced: "exact",
    exact: "absent",
  };

  const before = untrack(() => notes.guesses[number - 1]);
  const draft = new Draft(() => notes);
  if (before) draft.write(before.code);
  let exact = $state(before?.exact ?? 0);
  let misplaced = $state(before?.misplaced ?? 0);
  let chosen = $state.raw(before?.marks ?? []);
  let form = $state<HTMLFormElement>();

  // The clue is what is most often wrong, and the text field would bring up a phone's keyboard.
  onMount(() => {
    if (before) form?.querySelector<HTMLElement>(".marks button, select")?.focus();
  });

  const marks = $derived(range(notes.length).map((place) => chosen[place] ?? "absent"));
  const counts = $derived(
    range(notes.length + 1).map((value) => ({ value, label: String(value) })),
  );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const code = draft.check();
    if (code === null) return;
    if (notes.clues === "counts" && exact + misplaced > notes.length) {
      return draft.refuse(t.clueTooLarge({ length: notes.length }));
    }
    onsave(notes.clues === "letters" ? guessWith(code, marks) : { code, exact, misplaced });
    draft.write("");
    [exact, misplaced, chosen] = [0, 0, []];
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<form
  class="card stack"
  aria-label={before && t.editGuess({ number })}
  bind:this={form}
  onsubmit={submit}
  onkeydown={(event) => keyOf(event) === "Escape" && oncancel?.()}
>
  <TextField
    label={game.guessNumber({ number })}
    keepsDraft={!before}
    autocapitalize="characters"
    spellcheck={false}
    error={draft.error}
    bind:value={() => draft.text, (text) => draft.write(text)}
  >
    {#snippet after()}
      {#if suggestion}<Button onclick={() => draft.write(suggestion)}>
          {t.useCode({ code: suggestion })}
        </Button>{/if}
    {/snippet}
  </TextField>
  <Felt>
    <div class="palette">
      <Mounted>
        <Palette
          letters={lettersFor(notes)}
          absent={[]}
          onadd={(letter) => draft.add(letter)}
          ondelete={() => draft.deleteLast()}
        />
      </Mounted>
    </div>
    {#if notes.clues === "letters"}
      <div class="marks" role="group" aria-label={t.itsClue()}>
        {#each marks as mark, place (place)}
          <button
            type="button"
            aria-label={t.markedPeg({ place: place + 1, mark: board.mark({ mark }) })}
            onclick={() => (chosen = marks.with(place, NEXT[mark]))}
          >
            <Clue {mark} text={draft.letters[place] ?? "?"} />
          </button>
        {/each}
      </div>
      <p class="small">{t.tapLetters()}</p>
    {/if}
  </Felt>
  {#if notes.clues === "counts"}
    <div class="pair">
      <Select label={t.inRightPlace()} options={counts} bind:value={exact} />
      <Select label={t.inWrongPlace()} options={counts} bind:value={misplaced} />
    </div>
  {/if}
  {#if before}
    <div class="pair">
      <Button onclick={oncancel}>{common.cancel()}</Button>
      <Button type="submit" variant="primary" icon="check">{t.save()}</Button>
    </div>
  {:else}
    <Button type="submit" variant="primary" icon="plus">{t.addGuess()}</Button>
  {/if}
</form>

<style>
  form {
    --gap: var(--space-3);
    --width: calc(100cqi - 3.5rem);
  }

  .palette {
    min-height: max(var(--tap), min(3.75rem, (var(--width) - 1rem) / 7));
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }

  .marks {
    --clue: 2rem;
    display: flex;
    justify-content: center;
  }

  .marks button {
    display: grid;
    place-items: center;
    width: var(--tap);
    height: var(--tap);
    padding: 0;
    border: 0;
    background: none;
  }

  p {
    text-align: center;
  }
</style>
