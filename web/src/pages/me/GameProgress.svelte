<script lang="ts">
  import { untrack } from "svelte";
  import type { DailyTotals, GameStats, Opponent } from "#api";
  import type { GameId } from "#rules";
  import { BOT_LEVELS, botName } from "#rules/bots.ts";
  import { grouped } from "#rules/text.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/me-progress";
  import ChartFigure from "#web/coach/charts/ChartFigure.svelte";
  import { habitIn } from "#web/coach/journal/habit.ts";
  import { readJournal } from "#web/coach/journal/journal.ts";
  import { cardOf } from "#web/games/cards.ts";
  import { loadCoachUi } from "#web/games/load-coach.ts";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { action, resource } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Figures from "#web/ui/Figures.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import { chartsOf } from "./charts.ts";
  import { entriesFor } from "./counted-games.ts";
  import { figureRows } from "./figures.ts";

  interface Props {
    game: GameId;
    stats: GameStats;
    dailies: DailyTotals | undefined;
    /** The ids of games that had several people at this device. */
    shared: readonly string[];
  }

  const { game, stats, dailies, shared }: Props = $props();
  const { played, against, recent } = $derived(stats);

  const OPPONENTS: readonly Opponent[] = [...BOT_LEVELS, "people"];
  const HEADINGS = [t.against(), t.won(), t.drawn(), t.lost()];
  const CAUGHT_UP_AT_ONCE = 10;

  let journal = $state.raw(untrack(() => readJournal(game)));

  const hasScore = $derived(cardOf(game).scoreText !== undefined);
  const entries = $derived(entriesFor(stats, journal.games));
  const habit = $derived(habitIn(entries));
  /** Whether no game that lacks a review lies among those of the habit, or after them. */
  const isOfLatest = $derived(
    habit !== null && recent.at(-habit.of)?.matchId === entries.at(-habit.of)?.matchId,
  );
  const habitText = resource(
    async () => habit && (await loadCoachUi(game)).habits[habit.oversight]?.(),
  );
  const met = $derived(
    OPPONENTS.flatMap((opponent) => (against[opponent] ? { opponent, ...against[opponent] } : [])),
  );
  /** Games of which this browser has no Skill: from before it kept any, or from another device. */
  let tried = $state.raw<readonly string[]>([]);
  const unweighed = $derived(
    recent
      .map(({ matchId }) => matchId)
      .filter((id) => ![...tried, ...shared].includes(id))
      .filter((id) => !entries.some(({ matchId }) => matchId === id))
      .slice(-CAUGHT_UP_AT_ONCE),
  );

  const catchUp = action(async () => {
    const [{ coach }, { refereeOf }] = await Promise.all([
      import("#web/coach/coaching.svelte.ts"),
      import("#web/play/referees.ts"),
    ]);
    for (const id of unweighed) {
      tried = [...tried, id];
      const referee = await refereeOf(id);
      const [match, record] = await Promise.all([referee.read(id), referee.record(id)]);
      await coach(match, record, match.seat ?? 0).review;
      journal = readJournal(game);
    }
  });
</script>

{#if played === 0 && journal.mistakes.length === 0}
  <p class="muted">
    <Sentence of={t.nothingYet({ title: GAME_TITLES[game] })} game="/play/{game}" />
  </p>
{:else}
  {#each figureRows(game, stats, dailies) as figures (figures[0]?.label)}<Figures
      {figures}
    />{/each}
  {#if habit && habitText.value}
    <p class="card" data-habit>
      <b>{t.habit({ games: habit.games, of: habit.of, isOfLatest })}</b>
      {habitText.value}
    </p>
  {/if}
  {#if journal.mistakes.length > 0}
    <p>
      <a href={linkTo(`/learn?game=${game}&grade=own`)}>
        {t.ownPuzzles({ count: journal.mistakes.length })}
      </a>
    </p>
  {/if}
  {#if met.length > 0}
    <div class="card">
      <table class="table numeric">
        <caption class="visually-hidden">{t.byOpponent()}</caption>
        <thead>
          <tr>
            {#each HEADINGS as heading (heading)}<th scope="col">
                {heading}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each met as { opponent, won, drawn, lost } (opponent)}
            <tr>
              <th scope="row">{opponent === "people" ? t.people() : botName(opponent)}</th>
              <td>{grouped(won)}</td><td>{grouped(drawn)}</td><td>{grouped(lost)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  {#each chartsOf(stats, entries, hasScore) as chart (chart.title)}<ChartFigure {chart} />{/each}
  {#if unweighed.length > 0 || catchUp.busy}
    <Button icon="chart" busy={catchUp.busy} onclick={() => catchUp.run()}>
      {t.catchUp()}
    </Button>
  {/if}
  <FieldError error={catchUp.error} />
  <p class="small muted">{t.whatCounts({ hasScore })}</p>
{/if}
