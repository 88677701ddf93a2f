<!-- Takes a board file from the picker, or dropped or pasted anywhere on the page. -->
<script lang="ts">
  import { tick } from "svelte";
  import { unreachableText } from "#messages/connect-four.ts";
  import type { Result } from "#rules";
  import type { LoadedPosition } from "#rules/connect-four/board-file.ts";
  import { countTokens, emptyBoard, winningCells, type Board } from "#rules/connect-four/board.ts";
  import { refuse } from "#rules/result.ts";
  import * as t from "#text/connect-four-options";
  import { messageOf } from "#web/platform/loading/faults.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Icon from "#web/ui/Icon.svelte";
  import More from "#web/ui/More.svelte";
  import { sentences } from "../common/seats.ts";
  import Cells from "./Cells.svelte";
  import Frame from "./Frame.svelte";

  interface Props {
    board: Board;
    onload: (position: LoadedPosition) => void;
    onrefuse?: (isRefused: boolean) => void;
  }

  const { board, onload, onrefuse }: Props = $props();

  const id = $props.id();
  let error = $state<string | null>(null);
  let open = $state(false);
  let dragging = $state(false);
  let typing = $state(false);
  let text = $state("");
  let picker = $state<HTMLInputElement>();
  let zone = $state<HTMLElement>();

  const discs = $derived(countTokens(board, 1) + countTokens(board, 2));
  const doubt = $derived(unreachableText(board));

  $effect(() => onrefuse?.(error !== null));

  async function read(source: File | string): Promise<Result<LoadedPosition>> {
    // The reader brings a text decoder and a parser, which most visits never need.
    const { BOARD_FILE_TOO_LARGE, MAX_BOARD_FILE_BYTES, readPositionFile } =
      await import("#rules/connect-four/board-file.ts");
    if (typeof source === "string") return readPositionFile(source);
    if (source.size > MAX_BOARD_FILE_BYTES) return BOARD_FILE_TOO_LARGE;
    return source.arrayBuffer().then(
      (bytes) => readPositionFile(new Uint8Array(bytes)),
      () => refuse("unreadable", t.unreadable()),
    );
  }

  async function load(source: File | string): Promise<void> {
    const result = await read(source).catch((fault) => refuse("unreadable", messageOf(fault)));
    error = result.ok ? null : result.refusal.detail;
    if (!result.ok) return;
    onload(result.value);
    announce(sentences(t.loaded(), unreachableText(result.value.board)));
  }

  async function pick(): Promise<void> {
    const file = picker?.files?.[0];
    if (file) await load(file);
    // Choosing the same file again, once it is mended, must count as a change.
    if (picker) picker.value = "";
  }

  function receive(event: Event, data: DataTransfer | null): void {
    dragging = false;
    const file = data?.files[0];
    const isForAField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!data || (isForAField && !file)) return;
    event.preventDefault();
    open = true;
    void tick().then(() => zone?.scrollIntoView({ block: "nearest" }));
    if (data.files.length > 1) error = t.severalFiles();
    else void load(file ?? data.getData("text/plain"));
  }

  function dragOver(event: DragEvent): void {
    event.preventDefault();
    dragging = true;
  }

  function clear(): void {
    [error, text] = [null, ""];
    onload({ board: emptyBoard() });
  }

  function empty(): void {
    clear();
    zone?.querySelector("button")?.focus();
  }

  function toggleText(): void {
    typing = !typing;
  }
</script>

<svelte:window
  ondragover={dragOver}
  ondragleave={() => (dragging = false)}
  ondrop={(event) => receive(event, event.dataTransfer)}
  onpaste={(event) => receive(event, event.clipboardData)}
/>

{#if doubt}<p class="doubt small"><Icon name="alert" /> {doubt}</p>{/if}
<More title={t.fromPosition()} bind:open>
  <div class={["zone", { dragging }]} role="group" aria-labelledby="{id}-title" bind:this={zone}>
    <div class="preview">
      <Frame {board} winning={winningCells(board)} />
      {#if discs > 0}<Cells {board} caption={t.caption()} />{/if}
    </div>
    <div>
      <strong id="{id}-title">{t.startingBoard()}</strong>
      <p class="muted small">
        {#if discs === 0}
          {t.isEmpty()}
        {:else}
          {t.hasDiscs({ count: discs })}
          {#if winningCells(board).length > 0}{t.isFinished()}{/if}
        {/if}
      </p>
    </div>
    <div class="row wide">
      <Button size="small" onclick={() => picker?.click()}>{t.chooseFile()}</Button>
      <Button size="small" aria-expanded={typing} onclick={toggleText}>{t.pasteText()}</Button>
      {#if discs > 0 || error}<Button size="small" variant="quiet" onclick={empty}>
          {t.emptyIt()}
        </Button>{/if}
      <input type="file" hidden bind:this={picker} onchange={pick} />
    </div>
    {#if typing}
      <div class="stack wide">
        <label class="small" for="{id}-text">
          {t.format()}
        </label>
        <textarea
          id="{id}-text"
          rows="8"
          translate="no"
          spellcheck="false"
          autocapitalize="off"
          placeholder={board.map((cells) => cells.join(" ")).join("\n")}
          aria-describedby="{id}-error"
          bind:value={text}
          oninput={() => (text.trim() === "" ? clear() : load(text))}></textarea>
      </div>
    {/if}
    <div class={["wide", { "visually-hidden": error === null }]}>
      <FieldError {error} id="{id}-error" />
    </div>
  </div>
</More>

<style>
  .doubt {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-weight: 600;
  }

  .zone {
    position: relative;
    display: grid;
    grid-template-columns: minmax(5.5rem, 28%) 1fr;
    align-items: center;
    gap: var(--space-3) var(--space-4);
    padding: var(--space-3);
    border: 2px dashed var(--line);
    border-radius: var(--radius-m);
    transition: background var(--quick);
  }

  .dragging {
    border: 2px solid var(--accent);
    background: var(--accent-soft);
  }

  .preview {
    overflow: hidden;
  }

  .wide {
    --gap: var(--space-2);
    grid-column: 1 / -1;
  }

  textarea {
    width: 100%;
    padding: var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-s);
    background: var(--surface);
    font:
      1rem/1.3 ui-monospace,
      monospace;
    resize: vertical;
  }
</style>
