<script lang="ts">
  import type { ConnectFourHint } from "#engines/connect-four/index.ts";
  import { COLUMNS, dropToken, landingPlace } from "#rules/connect-four/board.ts";
  import type { Move, View } from "#rules/connect-four/game.ts";
  import { range } from "#rules/lists.ts";
  import * as t from "#text/connect-four-board";
  import { prefersReducedMotion } from "#web/platform/browser/motion.ts";
  import { playSound } from "#web/platform/browser/sounds.svelte.ts";
  import WithNames from "#web/ui/WithNames.svelte";
  import { shortcuts, stepFrom } from "../common/keys.ts";
  import Prompt from "../common/Prompt.svelte";
  import { nameOf, sentences } from "../common/seats.ts";
  import { onChange } from "../common/watch.svelte.ts";
  import type { BoardProps } from "../game-ui.ts";
  import Cells from "./Cells.svelte";
  import Column from "./Column.svelte";
  import Frame from "./Frame.svelte";
  import { impactMs, latestPlace, turnText } from "./moves.ts";

  const props: BoardProps<View, Move, ConnectFourHint> = $props();
  const { view, seat, names, outcome, active, busy, replaying, hint, play } = $derived(props);

  const TAUGHT_AFTER = 6;
  const id = $props.id();

  let aimed = $state(4);
  let error = $state<string | null>(null);
  let columns = $state<HTMLElement>();

  const canDrop = $derived(active && !busy);
  const isPlaying = $derived(seat !== null && outcome === null && !replaying);

  const isChoosing = $derived(isPlaying && props.toMove.some((mover) => mover === seat));
  const isTaught = $derived(view.columns.length >= TAUGHT_AFTER);
  const turn = $derived(turnText(props));
  /** When every column is as good as the rest, none stands out. */
  const hasBest = $derived(hint?.columns.some(({ best }) => !best) ?? false);

  onChange(
    () => view.columns.length,
    () => {
      error = null;
      setTimeout(playSound, prefersReducedMotion() ? 0 : impactMs(view), "drop");
    },
  );

  async function drop(column: number): Promise<void> {
    if (!canDrop) return;
    const dropped = dropToken(view.board, column, view.next);
    error = dropped.ok ? await play({ type: "drop", column }) : dropped.refusal.detail;
    if (error !== null) playSound("bad");
  }

  function aim(column: number, byKey = true): void {
    const button = columns?.querySelectorAll("button")[column - 1];
    button?.focus({ preventScroll: true, focusVisible: byKey });
  }

  /** The pointer carries the focus along, so that Enter always drops the disc that is shown. */
  function point(column: number): void {
    if (column === aimed) return;
    aimed = column;
    if (columns?.contains(document.activeElement)) aim(column, false);
  }

  function onKey(key: string, event: KeyboardEvent): void {
    if (!isPlaying) return;
    const inColumns = columns?.contains(document.activeElement) ?? false;
    const stepped = /Left|Right|Home|End/.test(key) ? stepFrom(aimed - 1, COLUMNS, key) : undefined;
    if (/^[1-7]$/.test(key) && !event.repeat) {
      aim(Number(key));
      void drop(Number(key));
    } else if (inColumns && stepped !== undefined) {
      event.preventDefault();
      aim(stepped + 1);
    }
  }
</script>

<div class="board" {@attach shortcuts(onKey)}>
  <div class="stand">
    <Frame board={view.board} winning={view.winningCells} latest={latestPlace(view)} />
    <div
      class="columns"
      role="group"
      aria-label={t.columns()}
      aria-describedby={isPlaying ? id : undefined}
      inert={!isPlaying}
      bind:this={columns}
    >
      {#each range(COLUMNS).map((index) => index + 1) as column (column)}
        <Column
          {column}
          free={landingPlace(view.board, column)?.row ?? 0}
          next={canDrop ? view.next : null}
          current={isPlaying && column === aimed}
          hint={hint?.columns.find((rated) => rated.column === column)}
          {hasBest}
          onchoose={() => drop(column)}
          onaim={() => point(column)}
        />
      {/each}
    </div>
  </div>
  {#if outcome === null && !replaying}
    <Prompt
      game="connect-four"
      {id}
      {error}
      {names}
      tip={isChoosing && !isTaught && props.goal === undefined
        ? sentences(turn, t.howToPlay())
        : null}
      learnt={isPlaying && isTaught && props.goal === undefined}
    >
      <WithNames text={props.goal ?? turn} {names} />
    </Prompt>
  {/if}
  <Cells
    board={view.board}
    winning={view.winningCells}
    caption={t.caption({ first: nameOf(props, 0), second: nameOf(props, 1) })}
  />
</div>

<style>
  .board {
    --numbers: 1.5rem;
    position: relative;
    width: clamp(min(100%, 17rem), (var(--board-height) - 4.5rem) * 0.98, 100%);
    margin-inline: auto;
  }

  .stand {
    container-type: inline-size;
    position: relative;
    padding: 13.8% 0 var(--numbers);
  }

  .columns {
    position: absolute;
    inset: 0 1.92%;
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
  }
</style>
