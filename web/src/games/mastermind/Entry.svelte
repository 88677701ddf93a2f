<!-- The line in which a code is put together, and whatever lies between it and the pegs. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { lettersFor } from "#rules/mastermind/code.ts";
  import type { Options } from "#rules/mastermind/game.ts";
  import * as t from "#text/mastermind-board";
  import Confirm from "#web/ui/Confirm.svelte";
  import Key from "../common/Key.svelte";
  import { shortcuts } from "../common/keys.ts";
  import LetterField from "../common/LetterField.svelte";
  import Prompt from "../common/Prompt.svelte";
  import { draftText, isTyping, keepsFocus } from "../common/typing.ts";
  import type { BoardProps } from "../game-ui.ts";
  import { Draft } from "./draft.svelte.ts";
  import Legend from "./Legend.svelte";
  import Palette from "./Palette.svelte";
  import Pegs from "./Pegs.svelte";
  import Row from "./Row.svelte";

  interface Props {
    options: Options;
    /** Which guess this is. Left out, it is a code for someone else to break. */
    number?: number;
    hidden?: boolean;
    absent?: readonly string[];
    /** The guesses so far. One that is repeated is asked about first. */
    tried?: readonly string[];
    suggestion?: string | null | undefined;
    tip: string | null;
    busy: boolean;
    kept?: BoardProps["draft"];
    /** Resolves to the reason, if the code is refused. */
    onsend: (code: string) => Promise<string | null>;
    children?: Snippet;
  }

  const { options, number, hidden, absent = [], suggestion, tip, ...rest }: Props = $props();
  const { tried = [], busy, kept, onsend, children } = $derived(rest);

  const id = $props.id();
  const draft = new Draft(() => options);
  draft.write(untrack(() => draftText(kept)));
  $effect(() => kept?.write(draft.text));
  let repeated = $state<string | null>(null);
  let field = $state<LetterField>();
  let line = $state<HTMLElement>();

  const letters = $derived(lettersFor(options));
  const label = $derived.by(() => {
    const shape = { length: options.length, last: letters.slice(-1) };
    return number
      ? t.guessField({ number, most: options.maxGuesses, ...shape })
      : t.secretField(shape);
  });

  function submit(): void {
    const code = busy ? null : draft.check();
    if (code === null) return;
    if (tried.includes(code)) repeated = code;
    else void send(code);
  }

  /** The line is cleared at once, so that the next guess can be typed ahead. */
  async function send(code: string): Promise<void> {
    draft.write("");
    const refusal = await onsend(code);
    if (refusal === null) return;
    draft.write(code);
    draft.refuse(refusal);
  }

  function onKey(key: string, event: KeyboardEvent): void {
    if (isTyping(key)) field?.focus();
    else if (key === "Escape") draft.write("");
    else if (key === "Enter" && event.target instanceof HTMLInputElement) {
      event.preventDefault();
      submit();
    }
  }

  $effect(() => {
    if (number && number > 1) line?.scrollIntoView({ block: "nearest" });
  });
</script>

<div class="entry" {@attach shortcuts(onKey)}>
  <div class="line" bind:this={line}>
    <Row {number} kind="current">
      {#snippet pegs()}
        <LetterField
          {label}
          type={hidden ? "password" : "text"}
          autocomplete={number ? "off" : "one-time-code"}
          aria-describedby={id}
          aria-invalid={draft.error !== null}
          bind:this={field}
          bind:value={() => draft.text, (text) => draft.write(text)}
        >
          {#snippet children(selection)}
            <Pegs
              shape={options}
              letters={draft.letters}
              cover={hidden ? "•" : undefined}
              entrance="pop"
              {suggestion}
              {selection}
            />
          {/snippet}
        </LetterField>
      {/snippet}
    </Row>
  </div>
  {@render children?.()}
  <div class="tray" {@attach keepsFocus(() => field)}>
    <div class="ask">
      <Prompt game="mastermind" {id} error={draft.error} {tip} learnt={(number ?? 0) > 2}>
        {#if number}<Legend clues={options.clues} />{/if}
      </Prompt>
      <div class="send">
        <Key main={draft.letters.length === options.length} {busy} onclick={submit}>
          {number ? t.guess() : t.setCode()}
        </Key>
      </div>
    </div>
    <Palette
      {letters}
      {absent}
      onadd={(letter) => draft.add(letter)}
      ondelete={() => draft.deleteLast()}
    />
  </div>
</div>

<Confirm
  bind:open={() => repeated !== null, () => (repeated = null)}
  title={t.repeatTitle({ code: repeated ?? "" })}
  confirmLabel={t.repeatConfirm()}
  cancelLabel={t.repeatCancel()}
  onconfirm={() => void (repeated && send(repeated))}
>
  <p>{t.repeatCost({ number: tried.indexOf(repeated ?? "") + 1 })}</p>
</Confirm>

<style>
  .line {
    scroll-margin-block: 4rem 7rem;
  }

  .send {
    --key-height: 2.375rem;
    --key-padding: var(--space-2);
    display: grid;
  }

  .ask {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(5.5rem, max-content);
    align-items: center;
    gap: var(--space-1);
    padding-right: var(--space-1);
  }

  /* On a board too long for the screen, the pegs stay at hand. */
  .tray {
    position: sticky;
    bottom: 0;
    padding-bottom: 2px;
    border-radius: var(--radius-m);
    background: var(--felt);
  }
</style>
