<!-- One seat's turn at one hand. It is made afresh for each, so no draft passes between them. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { AdagramsHint } from "#engines/adagrams/index.ts";
  import { checkWord } from "#rules/adagrams/entry.ts";
  import type { Move, View } from "#rules/adagrams/game.ts";
  import { inTiles, languageOf } from "#rules/adagrams/languages/language.ts";
  import { HAND_SIZE, LONG_WORD, type ScoredWord } from "#rules/adagrams/letters.ts";
  import { range } from "#rules/lists.ts";
  import * as t from "#text/adagrams-board";
  import { playSound } from "#web/platform/browser/sounds.svelte.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Confirm from "#web/ui/Confirm.svelte";
  import Icon from "#web/ui/Icon.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import Felt from "../common/Felt.svelte";
  import Key from "../common/Key.svelte";
  import { shortcuts } from "../common/keys.ts";
  import LetterField from "../common/LetterField.svelte";
  import Prompt from "../common/Prompt.svelte";
  import { draftText, isTyping, keepsFocus, lettersOf } from "../common/typing.ts";
  import type { BoardProps } from "../game-ui.ts";
  import Hand from "./Hand.svelte";
  import Played from "./Played.svelte";
  import Rack from "./Rack.svelte";
  import { shuffled, tilesFor } from "./tiles.ts";
  import { tipFor } from "./words.ts";

  const props: BoardProps<View, Move, AdagramsHint> = $props();
  const { view, active, hint, play } = $derived(props);

  const id = $props.id();
  let draft = $state(untrack(() => draftText(props.draft)));
  let error = $state<string | null>(null);
  /** Of a word sent before the one now on the rack. Typing on doesn't clear it. */
  let lateRefusal = $state<string | null>(null);
  let order = $state.raw(range(HAND_SIZE));
  let formerOrder = $state.raw<number[] | null>(null);
  let tapped = $state.raw<number[]>([]);
  let sent = $state.raw<ScoredWord[]>([]);
  /** The word that was sent from the rack as the clock ran out. It stays there, and may yet grow. */
  let rescued = $state<string>();
  let finishing = $state(false);
  let asking = $state(false);
  let field = $state<LetterField>();
  /** Whether every word that is on its way was accepted. */
  let allAccepted = Promise.resolve(true);

  const canPlay = $derived(active && !finishing);
  const language = $derived(languageOf(view.options));
  const letters = $derived(lettersOf(inTiles(draft, language)));
  const tiles = $derived(tilesFor(letters, view.hand, [...tapped, ...order]));
  const unchecked = $derived(sent.filter(({ word }) => !view.words.some((w) => w.word === word)));
  const played = $derived([...view.words, ...unchecked].filter(({ word }) => word !== rescued));
  const checked = $derived(checkWord(draft, view.hand, played, undefined, language));
  const clue = $derived(hint?.target);

  $effect(() => {
    if (!props.isLastCall || !canPlay || !checked.ok || checked.value.word === rescued) return;
    const { word } = checked.value;
    rescued = word;
    untrack(() => void play({ type: "word", word }));
  });

  $effect(() => {
    if (active) props.draft?.write(draft);
  });

  function write(text: string): void {
    draft = text;
    error = null;
    if (text === "") tapped = [];
  }

  function tap(tile: number): void {
    const place = tiles.indexOf(tile);
    const laid = place === -1 ? [...tiles, tile] : tiles.toSpliced(place, 1);
    const word = place === -1 ? [...letters, view.hand[tile]] : letters.toSpliced(place, 1);
    tapped = laid;
    write(word.join(""));
    playSound("tap");
  }

  function shuffle(): void {
    tapped = tiles;
    formerOrder = order;
    order = shuffled(order);
    playSound("flip");
    announce(order.map((tile) => view.hand[tile]).join(", "));
  }

  async function refuse(reason: string): Promise<void> {
    error = reason;
    playSound("bad");
    await tick();
    field?.select();
  }

  /** The rack is cleared at once, for the next word. False if the word can't even be sent. */
  function submit(): boolean {
    lateRefusal = null;
    if (checked.ok && checked.value.word === rescued) {
      write("");
      return true;
    }
    if (checked.ok) {
      const answers = [sent.length === 0 || allAccepted, send(checked.value)];
      allAccepted = Promise.all(answers).then((accepted) => accepted.every(Boolean));
      write("");
      return true;
    }
    void refuse(checked.refusal.detail);
    return false;
  }

  async function send(entry: ScoredWord): Promise<boolean> {
    sent = [...sent, entry];
    const refusal = await play({ type: "word", word: entry.word });
    sent = sent.filter((other) => other !== entry);
    if (refusal === null) playSound("good");
    else if (draft !== "") lateRefusal = refusal;
    else {
      draft = entry.word;
      void refuse(refusal);
    }
    return refusal === null;
  }

  /** A word left on the rack is played first, and a refusal on the way keeps the turn open. */
  async function finish(): Promise<void> {
    if (!canPlay || (letters.length > 0 && error === null && !submit())) return;
    asking = view.words.length + sent.length === 0 && rescued === undefined;
    if (asking) return;
    finishing = true;
    if (sent.length === 0 || (await allAccepted)) await sayDone();
    finishing = false;
  }

  async function sayDone(): Promise<void> {
    error = await play({ type: "done" });
  }

  function onKey(key: string, event: KeyboardEvent): void {
    if (!canPlay) return;
    const inField = event.target instanceof HTMLInputElement;
    if (isTyping(key)) field?.focus();
    else if (key === "Escape") write("");
    else if (inField && (key === " " || key === "Enter") && !event.isComposing) {
      event.preventDefault();
      if (key === " ") shuffle();
      else if (letters.length > 0) submit();
      else void finish();
    }
  }
</script>

<div class="turn" {@attach shortcuts(onKey)}>
  <Felt>
    {#if active}
      <LetterField
        label={t.yourWord()}
        readonly={finishing}
        aria-describedby={id}
        aria-invalid={error !== null}
        bind:this={field}
        bind:value={() => draft, write}
      >
        {#snippet children(selection)}
          <Rack {letters} {language} {tiles} {selection} places={clue?.length ?? 0} />
        {/snippet}
      </LetterField>
      <Prompt
        game="adagrams"
        {id}
        error={error ?? lateRefusal}
        tip={props.goal === undefined ? tipFor(view, letters) : null}
        learnt={view.round > 1}
      >
        {#if checked.ok}
          {const bonus = $derived(letters.length >= LONG_WORD.from ? LONG_WORD.bonus : 0)}
          <span>
            <Sentence of={t.worth({ points: checked.value.score, bonus })}>
              {#snippet worth(text)}<b class="worth">{text}</b>{/snippet}
            </Sentence>
          </span>
        {:else if letters.length > 0}
          {checked.refusal.detail}
        {/if}
      </Prompt>
    {/if}
    <div class={["pieces", { alone: !active }]} {@attach keepsFocus(() => field)}>
      <Hand
        hand={view.hand}
        {language}
        {order}
        {formerOrder}
        used={active ? tiles : []}
        starred={clue?.firstLetter}
        disabled={!canPlay}
        ontap={tap}
      />
      {#if active}
        <div class="keys">
          <Key aria-label={t.shuffle()} title={t.shuffleKey()} onclick={shuffle}>
            <Icon name="shuffle" />
          </Key>
          <Key title={t.clearKey()} disabled={!canPlay} onclick={() => write("")}>{t.clear()}</Key>
          <Key
            aria-label={t.deleteLetter()}
            disabled={!canPlay}
            onclick={() => write(letters.slice(0, -1).join(""))}
          >
            <Icon name="backspace" />
          </Key>
          <Key main disabled={!canPlay} onclick={submit}>{t.playWord()}</Key>
        </div>
      {/if}
    </div>
  </Felt>
  {#if props.goal === undefined}<Played {...props} {unchecked} {finishing} onfinish={finish} />{/if}
</div>

<Confirm
  bind:open={asking}
  title={t.finishTitle()}
  confirmLabel={t.finish()}
  onconfirm={() => void sayDone()}
>
  <p>{t.finishWarning()}</p>
</Confirm>

<style>
  .turn {
    --tile: clamp(2.75rem, min(16.6cqi, (var(--board-height) - 19rem) / 3.3), 6.75rem);
    --rack-tile: clamp(2.25rem, var(--tile) * 0.68, 3.75rem);
    --prompt-height: clamp(3rem, 8cqi, 3.5rem);
    --felt-padding: clamp(0.5rem, 3cqi, 1.25rem);
    display: grid;
    gap: var(--space-3);
  }

  /* On an upright phone the tiles lie under the words played, by the thumb. */
  @media (width < 44rem) and (orientation: portrait) {
    .turn > :global(.felt) {
      order: 1;
    }
  }

  /* On its side, they lie beside them. */
  @media (width >= 36rem) and (height < 30rem) {
    .turn {
      grid-template: auto 1fr / minmax(0, 2fr) minmax(0, 1fr);
    }

    .turn > :global(.felt) {
      grid-row: span 2;
    }
  }

  .worth {
    font-size: var(--text-m);
  }

  .pieces {
    display: grid;
    justify-content: center;
    gap: calc(var(--tile) * 0.3);
    padding-bottom: var(--space-1);
  }

  .alone {
    --tile: min(16.6cqi, 6.25rem);
    padding-block: var(--space-5);
  }

  .keys {
    --key-padding: var(--space-2);
    display: flex;
    gap: calc(var(--tile) * 0.12);
  }

  .keys > :global(*) {
    flex: 1 1 auto;
  }

  .keys > :global(:last-child) {
    flex-grow: 4;
  }
</style>
