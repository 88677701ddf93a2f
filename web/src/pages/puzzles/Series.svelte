<!-- One game's puzzles, one after another. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Grade } from "#engines";
  import type { GameId } from "#rules";
  import { Analyst } from "#web/coach/analyst.ts";
  import { notePuzzle, readJournal } from "#web/coach/journal/journal.ts";
  import { dueAmong } from "#web/coach/journal/mistakes.ts";
  import { loadGameUi } from "#web/games/load.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import Loaded from "#web/ui/Loaded.svelte";
  import Attempt from "./Attempt.svelte";

  const { game, grade }: { game: GameId; grade: Grade } = $props();

  const analyst = new Analyst();
  let journal = $state.raw(untrack(() => readJournal(game)));
  let number = $state(0);

  // The player's own mistakes take turns with new puzzles, so that neither crowds the other out.
  const dealt = resource(async () => {
    const [own] = number % 2 === 0 ? dueAmong(readJournal(game).mistakes, Date.now()) : [];
    const [puzzle, ui] = await Promise.all([
      own?.puzzle ?? analyst.ask("puzzle", game, grade),
      loadGameUi(game),
    ]);
    return { puzzle, ui, isOwn: own !== undefined };
  });

  $effect(() => () => analyst.dismiss());
</script>

<Loaded of={dealt}>
  {#snippet children({ puzzle, ui, isOwn })}
    {#key puzzle}
      <Attempt
        {game}
        {puzzle}
        {ui}
        {isOwn}
        takesFocus={number > 0}
        mark={(move) => analyst.ask("mark", game, puzzle.view, move)}
        onfirsttry={(isSolved) => {
          notePuzzle(game, puzzle, isSolved);
          journal = readJournal(game);
        }}
        onnext={() => number++}
      />
    {/key}
    <p class="small muted" data-tally>
      Solved at the first try: {journal.solved}.
      {#if journal.mistakes.length > 0}Your own mistakes still to solve: {journal.mistakes
          .length}.{/if}
    </p>
  {/snippet}
</Loaded>
