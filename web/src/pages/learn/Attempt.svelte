<!-- One puzzle on its game's own board. A wrong move is refused, as an illegal one would be. -->
<script lang="ts">
  import { onMount, tick } from "svelte";
  import type { Marking } from "#engines";
  import type { AnyMove, GameId } from "#rules";
  import { range } from "#rules/lists.ts";
  import * as common from "#text/common";
  import * as t from "#text/learn";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";
  import type { GameUi } from "#web/games/game-ui.ts";
  import { loadCoachUi } from "#web/games/load-coach.ts";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { playSound } from "#web/platform/browser/sounds.svelte.ts";
  import { messageOf } from "#web/platform/loading/faults.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import { timeUntil, type Sitting } from "./sitting.ts";

  interface Props {
    game: GameId;
    sitting: Sitting;
    ui: GameUi;
    takesFocus: boolean;
    mark: (move: AnyMove) => Promise<Marking>;
    onfirsttry: (isSolved: boolean) => void;
    onchange: (sitting: Sitting) => void;
    onnext: () => void;
  }

  const { game, sitting, ui, takesFocus, mark, onfirsttry, onchange, onnext }: Props = $props();
  const { puzzle, isOwn, restsUntil, ending } = $derived(sitting);
  const { seat, task, reason } = $derived(puzzle);

  let busy = $state(false);
  let room: HTMLElement | null;

  const names = $derived(
    range(puzzle.seatCount).map((other) =>
      other === seat
        ? common.you()
        : puzzle.seatCount > 2
          ? t.opponentNumber({ number: other })
          : t.opponent(),
    ),
  );
  const view = $derived(
    (ending && ui.predict?.(puzzle.view, seat, ending.move)?.view) ?? puzzle.view,
  );
  const coachUi = resource(() => loadCoachUi(game));

  onMount(() => {
    // On a phone the board needs the whole screen, unless the player has gone on to the tools.
    const isPassed = (room?.getBoundingClientRect().top ?? 0) < 0;
    if (takesFocus || !isPassed) room?.scrollIntoView({ block: "nearest" });
    if (takesFocus) void focus();
  });

  async function focus(): Promise<void> {
    await tick();
    room?.querySelector<HTMLElement>("[data-autofocus]")?.focus({ preventScroll: !ending });
  }

  function noteTry(isSolved: boolean, reached: Sitting["ending"] = null): void {
    if (!sitting.hasTried) onfirsttry(isSolved);
    onchange({ ...sitting, hasTried: true, ending: ending ?? reached });
  }

  function end(isSolved: boolean, move: AnyMove): void {
    noteTry(isSolved, { isSolved, move });
    if (isSolved) playSound("good");
    void focus();
  }

  async function play(move: AnyMove): Promise<string | null> {
    if (busy) return t.stillMarking();
    busy = true;
    try {
      const { isRight, fault } = await mark(move);
      if (isRight) end(true, move);
      else noteTry(false);
      return isRight ? null : fault;
    } catch (error) {
      return messageOf(error);
    } finally {
      busy = false;
    }
  }
</script>

<div class="attempt stack" bind:this={room} data-puzzle={ending ? "over" : "open"}>
  <div class={["brief", { solved: ending?.isSolved }]}>
    <p role="status">
      {#if ending}
        <b>{ending.isSolved ? t.right() : t.answer()}</b>
        <WithMeanings text={reason} words={puzzle.words} />
      {:else}
        {#if isOwn}<span class="badge">{t.fromYourGame()}</span>{/if}
        <b>{task}</b>
      {/if}
    </p>
    {#if restsUntil !== null}
      <p class="small">{t.practiceTry({ wait: timeUntil(restsUntil) })}</p>
    {/if}
    {#if ending}
      <div class="row">
        <Button variant="primary" icon="next" autofocus onclick={onnext}>{t.nextPuzzle()}</Button>
        {#if coachUi.value}<a
            href={linkTo(`/tools/${game}${coachUi.value.toolQuery(puzzle.view)}`)}
          >
            {t.openInTool()}
          </a>{/if}
      </div>
    {/if}
  </div>
  <div class="board" data-board>
    {#key ending}
      <ui.Board
        {view}
        {seat}
        {names}
        toMove={[seat]}
        outcome={null}
        active={!ending}
        {busy}
        replaying={ending !== null}
        hint={null}
        goal=""
        {play}
      />
    {/key}
  </div>
  {#if !ending}
    <Button variant="quiet" icon="bulb" onclick={() => end(false, puzzle.answer)}>
      {t.showAnswer()}
    </Button>
  {/if}
  {#if ui.Ledger && names.length > 1}
    <ui.Ledger {view} {seat} {names} toMove={[seat]} outcome={null} />
  {/if}
</div>

<style>
  .attempt {
    --gap: var(--space-2);
    --board-height: max(27rem, 100svh - 12rem);
  }

  .board {
    container-type: inline-size;
  }

  .brief {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 2px solid transparent;
    border-radius: var(--radius-m);
    background: var(--accent-soft);
    line-height: 1.3;
  }

  .badge {
    border-color: currentColor;
  }

  .solved {
    border-color: var(--good);
  }

  .row {
    --gap: var(--space-4);
  }
</style>
