<script lang="ts">
  import { MAX_ENTRIES } from "#api/leaderboards/boards.ts";
  import { boardTitle, gameTitle } from "#messages/boards.ts";
  import * as t from "#text/leaderboard-page";
  import { daysText } from "#web/platform/format/dates.ts";
  import { playersText } from "#web/platform/format/numbers.ts";
  import { revisitable } from "#web/session/revisitable.svelte.ts";
  import { hasPassed, type Board } from "#web/standings/boards.ts";
  import { marksOn } from "#web/standings/bot-marks.ts";
  import BotMarks from "#web/standings/BotMarks.svelte";
  import { loadStandings } from "#web/standings/load.ts";
  import { reportable } from "#web/standings/reports/reportable.ts";
  import ReportName from "#web/standings/reports/ReportName.svelte";
  import { labelsOf, type Standings } from "#web/standings/standings.ts";
  import Button from "#web/ui/Button.svelte";
  import Loaded from "#web/ui/Loaded.svelte";
  import Notice from "#web/ui/Notice.svelte";
  import Page from "#web/ui/Page.svelte";
  import BoardTable from "./BoardTable.svelte";
  import BoardTabs from "./BoardTabs.svelte";
  import OwnPlace from "./OwnPlace.svelte";
  import PlayButton from "./PlayButton.svelte";

  const { board }: { board: Board } = $props();

  const standings = revisitable(
    () => `board ${board.game} ${board.period}`,
    () => loadStandings(board, MAX_ENTRIES),
  );
  const isPast = $derived(hasPassed(board));

  function extentOf({ entries, total, days }: Standings): string {
    const players =
      total > entries.length ? t.topOf({ shown: entries.length, total }) : playersText(total);
    return days ? `${players} · ${daysText(days.first, days.last)}` : players;
  }
</script>

<Page
  title={boardTitle(board)}
  heading={gameTitle(board.game)}
  description={board.measure.about()}
  game={board.game}
>
  <BoardTabs {board} />
  <p class="about muted">{board.measure.about()}</p>

  <Loaded of={standings} rows={8}>
    {#snippet children(value)}
      {#if value.entries.length === 0}
        <div class="card">
          <Notice title={isPast ? t.nobodyPlayed() : t.nobodyYet()} icon="trophy">
            {#if !isPast}<p>{t.firstPlaceFree()}</p>{/if}
            {#if !isPast && marksOn(board).length > 0}
              <div class="marks">
                <p class="small">{t.botMarks()}</p>
                <BotMarks {board} />
              </div>
            {/if}
            {#if !value.own}<PlayButton {board} />{/if}
          </Notice>
        </div>
        {#if value.own}<OwnPlace {board} standings={value} />{/if}
      {:else}
        <div class="columns">
          <OwnPlace {board} standings={value} />
          <div class="card top">
            <p class="extent row small muted">
              {extentOf(value)}
              {#if isPast}
                <span class="badge">{value.days?.final ? t.final() : t.finishing()}</span>
              {/if}
            </p>
            <BoardTable {board} standings={value} />
          </div>
        </div>
      {/if}
      <div class="row">
        <Button variant="quiet" size="small" icon="back" href="/leaderboards">
          {t.allBoards()}
        </Button>
        <Button variant="quiet" size="small" icon="shield" href="/fair-play">
          {t.whatIsRanked()}
        </Button>
        <ReportName names={reportable(labelsOf(value))} />
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }

  .about {
    margin-block: calc(-1 * var(--space-2));
  }

  .marks {
    width: min(18rem, 100%);
  }

  .top {
    overflow: hidden;
    padding: 0;
  }

  .extent {
    justify-content: space-between;
    padding: var(--space-3) clamp(var(--space-3), 2vw, var(--space-5));
    border-bottom: 1px solid var(--line);
  }

  @media (width >= 52rem) {
    .columns {
      grid-template-columns: 21rem minmax(0, 1fr);
      gap: var(--space-5);
    }
  }
</style>
