<!-- One game's puzzles, one after another. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { GameId } from "#rules";
  import * as t from "#text/learn";
  import { Analyst } from "#web/coach/analyst.ts";
  import { notePuzzle, readJournal } from "#web/coach/journal/journal.ts";
  import { cardOf } from "#web/games/cards.ts";
  import { loadGameUi } from "#web/games/load.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import { keepDraft } from "#web/ui/drafts.ts";
  import Loaded from "#web/ui/Loaded.svelte";
  import Notice from "#web/ui/Notice.svelte";
  import Attempt from "./Attempt.svelte";
  import { nextSitting, timeUntil, type Course, type Sitting } from "./sitting.ts";

  const { game, course }: { game: GameId; course: Course } = $props();

  const analyst = new Analyst();
  let journal = $state.raw(untrack(() => readJournal(game)));
  /** Raised to ask for another puzzle. */
  let asked = $state(0);
  let takesFocus = $state(false);
  /** The one that Back or a reload found, until it is shown. */
  let resumed: Sitting | undefined;
  let last: Sitting | null = null;

  const dealt = resource(async () => {
    void asked;
    const [wanted, kept] = [course, resumed];
    resumed = undefined;
    const [sitting, ui] = await Promise.all([
      kept ??
        nextSitting(wanted, last, readJournal(game).mistakes, {
          deal: (grade) => analyst.ask("puzzle", game, grade, cardOf(game).localOptions?.()),
          pose: ({ view, seat }) => analyst.ask("pose", game, view, seat),
        }),
      loadGameUi(game),
    ]);
    return { sitting, ui };
  });

  function next(): void {
    takesFocus = true;
    asked++;
  }

  /** The button that had the focus has gone with the last puzzle. */
  function offerFocus(within: HTMLElement): void {
    if (takesFocus) within.querySelector("a")?.focus();
  }

  function noteFirstTry({ puzzle, restsUntil }: Sitting, isSolved: boolean): void {
    if (restsUntil === null) notePuzzle(game, puzzle, isSolved);
    journal = readJournal(game);
  }

  keepDraft<Sitting>(
    untrack(() => `puzzle:${game}`),
    {
      read: () => dealt.value?.sitting ?? undefined,
      write(kept) {
        resumed = kept;
        asked++;
      },
    },
  );

  $effect(() => {
    if (dealt.value) last = dealt.value.sitting;
  });
  $effect(() => () => analyst.dismiss());
</script>

<Loaded of={dealt}>
  {#snippet children({ sitting, ui })}
    {#if sitting}
      {#key sitting.puzzle}
        <Attempt
          {game}
          {sitting}
          {ui}
          {takesFocus}
          mark={(move) => analyst.ask("mark", game, sitting.puzzle.view, move)}
          onfirsttry={(isSolved) => noteFirstTry(sitting, isSolved)}
          onchange={(changed) => dealt.set({ sitting: changed, ui })}
          onnext={next}
        />
      {/key}
    {:else}
      {const dueAt = $derived(Math.min(...journal.mistakes.map((mistake) => mistake.dueAt)))}
      <Notice title={journal.mistakes.length > 0 ? t.lastMistake() : t.noMistakes()} icon="check">
        <p>
          {journal.mistakes.length > 0
            ? t.nextReturns({ wait: timeUntil(dueAt) })
            : t.mistakesGather()}
        </p>
        <p {@attach offerFocus}>
          <Button variant="primary" href="/learn?game={game}">{t.tryNewPuzzles()}</Button>
        </p>
      </Notice>
    {/if}
    <p class="small muted" data-tally>
      {t.solvedCount({ count: journal.solved })}
      {#if journal.mistakes.length > 0}{t.mistakesLeft({ count: journal.mistakes.length })}{/if}
    </p>
  {/snippet}
</Loaded>
