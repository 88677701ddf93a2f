<script lang="ts">
  import { DAY } from "#api/days.ts";
  import { DAILY_GRACE_MS } from "#api/limits.ts";
  import { GAME_IDS } from "#rules/titles.ts";
  import * as t from "#text/daily-page";
  import { api } from "#web/platform/api.ts";
  import { localTimeText, waitText } from "#web/platform/format/dates.ts";
  import { pause } from "#web/platform/pause.svelte.ts";
  import { revisitable } from "#web/session/revisitable.svelte.ts";
  import { session } from "#web/session/session.svelte.ts";
  import { isPersonalBest } from "#web/standings/daily/milestones.ts";
  import { doneDailies } from "#web/standings/daily/progress.ts";
  import { streakFigure } from "#web/standings/daily/streak-figure.ts";
  import Failure from "#web/ui/Failure.svelte";
  import Figures from "#web/ui/Figures.svelte";
  import Icon from "#web/ui/Icon.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import Page from "#web/ui/Page.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import Calendar from "./Calendar.svelte";
  import DailyCard from "./DailyCard.svelte";
  import { loadMemory } from "./memory.ts";
  import Panel from "./Panel.svelte";
  import Recap from "./Recap.svelte";
  import Scores from "./Scores.svelte";
  import Unfinished from "./Unfinished.svelte";

  const TICK_MS = 5000;
  const PAUSED = {
    label: t.dailies(),
    icon: "pause",
    value: t.paused(),
    note: t.noStreakLost(),
  } as const;

  const warningId = $props.id();
  const memory = revisitable(() => "today", loadMemory);
  const today = $derived(memory.value?.today);
  let msLeft = $state(0);

  $effect.pre(() => {
    if (!today) return;
    const timeLeft = (): number => Date.parse(today.resetsAt) - api.serverNow();
    msLeft = timeLeft();
    const timer = setInterval(() => (msLeft = timeLeft()), TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<Page title={t.title()} description={t.description()}>
  {#if !today && memory.error}
    <Failure error={memory.error} busy={memory.loading} onretry={memory.reload} />
  {:else}
    {#if memory.value}<Recap {...memory.value} />{/if}
    {#if today && session.player && msLeft > DAY - DAILY_GRACE_MS}
      <Unfinished today={today.day} />
    {/if}

    <ul aria-busy={!today}>
      {#each GAME_IDS as game (game)}
        <DailyCard
          {game}
          {warningId}
          daily={today?.challenges.find((daily) => daily.game === game)}
          isBest={!!today && isPersonalBest(memory.value?.totals[game], today.day)}
        />
      {/each}
    </ul>

    <p class="warning">
      <Icon name="flag" />
      <span id={warningId}>
        <strong>{t.oneAttemptEach()}</strong>
        {t.attemptRules()}
      </span>
    </p>

    <Figures
      figures={[
        streakFigure(t.streak(), today?.streak),
        pause.isOn
          ? PAUSED
          : {
              label: t.nextIn(),
              icon: "clock",
              value: today && waitText(msLeft),
              note: today && t.nextAt({ time: localTimeText(today.resetsAt) }),
            },
      ]}
    />

    {#if memory.value}
      {const { today, days, totals } = $derived(memory.value)}
      {#if today.streak.current > 0}
        <Lazy load={() => import("#web/session/recovery/KeepPlayer.svelte")} />
      {/if}
      {#if days.length > 0}
        <div class="more">
          <Panel title={t.yourStreak()}>
            <p class="small muted">{t.longestStreak({ days: today.streak.best })}</p>
            <Calendar today={today.day} {days} />
          </Panel>
          {#each GAME_IDS as game (game)}
            {#if totals[game]}
              {const done = $derived(doneDailies(today).find((daily) => daily.game === game))}
              <Scores {game} totals={totals[game]} todaysScore={done?.score} />
            {/if}
          {/each}
        </div>
      {/if}
      <p class="small muted"><Sentence of={t.footnote()} fairPlay="/fair-play" /></p>
    {/if}
  {/if}
</Page>

<style>
  .warning {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2);
    margin-block: calc(-1 * var(--space-2));
  }

  .warning > :global(svg) {
    height: 1lh;
    color: var(--accent);
  }

  ul,
  .more {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-4);
  }

  @media (width >= 62rem) {
    ul {
      /* Four across, even if the page is first drawn before its last card has arrived. */
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
