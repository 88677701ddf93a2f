<script lang="ts">
  import { GAME_IDS } from "#rules/titles.ts";
  import { api } from "#web/lib/api.ts";
  import { localTimeText, waitText } from "#web/lib/dates.ts";
  import { resource } from "#web/lib/resource.svelte.ts";
  import Failure from "#web/ui/Failure.svelte";
  import Figures from "#web/ui/Figures.svelte";
  import Icon from "#web/ui/Icon.svelte";
  import Later from "#web/ui/Later.svelte";
  import Page from "#web/ui/Page.svelte";
  import ChallengeCard from "./ChallengeCard.svelte";
  import { loadToday } from "./load.ts";
  import { POINTS_IN_ALL, doneChallenges, pointsOf, streakFigure } from "./progress.ts";
  import Rivals from "./Rivals.svelte";
  import ShareCard from "./ShareCard.svelte";

  const TICK_MS = 5000;

  const warningId = $props.id();
  const day = resource(loadToday);
  const today = $derived(day.value);
  let msLeft = $state(0);

  function refresh(): void {
    if (!document.hidden) void day.reload();
  }

  $effect.pre(() => {
    if (!today) return;
    const timeLeft = (): number => Date.parse(today.resetsAt) - api.serverNow();
    msLeft = timeLeft();
    const timer = setInterval(() => {
      msLeft = timeLeft();
      if (msLeft <= 0) refresh();
    }, TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

<Page
  title="Daily challenges"
  description="A short challenge in every game, every day. Keep a streak and climb the boards."
>
  {#if !today && day.error}
    <Failure error={day.error} busy={day.loading} onretry={day.reload} />
  {:else}
    <Figures
      figures={[
        streakFigure("Streak", today?.streak),
        {
          label: "Today",
          icon: "trophy",
          value: today && `${pointsOf(today)}/${POINTS_IN_ALL}`,
          note: today && `${doneChallenges(today).length} of ${GAME_IDS.length} done`,
        },
        {
          label: "Reset",
          icon: "clock",
          value: today && localTimeText(today.resetsAt),
          note: today && `In ${waitText(msLeft)}`,
        },
      ]}
    />

    <p class="warning">
      <Icon name="flag" />
      <span id={warningId}>
        <strong>One attempt at each.</strong> It counts from the moment you press Start, even if you leave.
        You can come back and finish before the reset.
      </span>
    </p>

    <Later>
      <ul aria-busy={!today}>
        {#each GAME_IDS as game (game)}
          <ChallengeCard
            {game}
            {warningId}
            challenge={today?.challenges.find((challenge) => challenge.game === game)}
          />
        {/each}
      </ul>
    </Later>

    {#if today}
      <Later>
        <div class="more">
          <ShareCard {today} />
          {#key today.day}<Rivals />{/key}
        </div>
        <p class="small muted">
          Your deal is your own, so nobody can pass you the answers. Any one challenge keeps your
          streak, and one missed day is forgiven. More on <a href="/fair-play">fair play</a>.
        </p>
      </Later>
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
      grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    }
  }
</style>
