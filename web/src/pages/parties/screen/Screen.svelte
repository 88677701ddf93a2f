<script lang="ts">
  import * as partyText from "#text/party";
  import * as t from "#text/party-screen";
  import { playersText } from "#web/platform/format/numbers.ts";
  import { pause } from "#web/platform/pause.svelte.ts";
  import Podium from "../Podium.svelte";
  import type { PartyProps } from "../props.ts";
  import { labelsOf, pointsText, roundTitle } from "../standing.ts";
  import Controls from "./Controls.svelte";
  import CurrentGame from "./CurrentGame.svelte";
  import NameColumns from "./NameColumns.svelte";
  import OwnSeat from "./OwnSeat.svelte";
  import Welcome from "./Welcome.svelte";

  const { party, onchange, isUnreachable }: PartyProps & { isUnreachable: boolean } = $props();

  /** As many as fit in one column. */
  const LEADERS = 10;

  const { round, members, ended, games } = $derived(party);
  const labels = $derived(labelsOf(party));
  const here = $derived(members.filter(({ away }) => !away));
  const hasScores = $derived(games.length > 0);

  const scores = $derived(
    (hasScores ? members : here).map(({ player, rank, points, away, games: earned }) => ({
      id: player.id,
      name: labels.get(player.id) ?? "",
      rank: hasScores ? rank : undefined,
      note: round?.isOver && !ended && earned.at(-1) ? `+${pointsText(earned.at(-1) ?? 0)}` : "",
      value: hasScores ? pointsText(points) : "",
      isFaded: away,
    })),
  );
  const title = $derived.by(() => {
    if (ended) return t.ended();
    if (!round) return t.welcome();
    return round.isOver ? t.scoresAfter({ number: round.number }) : roundTitle(round);
  });
</script>

<div class="screen" data-screen data-game={round?.isOver === false ? round.game : undefined}>
  <header>
    <h1 tabindex="-1">{title}</h1>
    {#if pause.isOn || isUnreachable}<p class="badge" role="status">
        {pause.isOn ? t.paused() : t.noConnection()}
      </p>{/if}
    {#if round && !ended}
      <p class="join">
        {#if party.locked}{partyText.doorLocked()}{:else}<span translate="no">
            {location.host}/join <b>{party.code}</b>
          </span>{/if}
      </p>
    {/if}
    <Controls {party} {onchange} />
  </header>

  {#if ended}
    <div class="body halves">
      <section class="podium">
        {#if hasScores}<Podium {party} />{/if}
      </section>
      <NameColumns title={t.finalScores()} rows={scores} most={2} />
    </div>
  {:else if !round}
    <div class="body lobby">
      <Welcome {party} />
      <NameColumns
        title={here.length > 0 ? playersText(here.length) : t.nobodyYet()}
        rows={scores}
        most={3}
      />
    </div>
  {:else if round.isOver}
    <div class={["body", { halves: members.length <= LEADERS }]}>
      {#if members.length <= LEADERS}<CurrentGame {party} {round} />{/if}
      <NameColumns title={t.evening()} rows={scores} most={4} />
    </div>
  {:else}
    <div class={["body", { sided: hasScores }]}>
      <CurrentGame {party} {round} />
      {#if hasScores}<NameColumns
          title={t.evening()}
          rows={scores.slice(0, LEADERS)}
          most={1}
        />{/if}
    </div>
  {/if}
  {#if party.me === "member" && !ended}<OwnSeat {party} {onchange} />{/if}
</div>

<style>
  /* One rem is a 60th of a television's width, so the whole page scales with the screen. */
  :global(html):has(.screen) {
    overflow: hidden;
    font-size: min(100vw / 60, 100vh / 33.75);
  }

  :global(body):has(.screen) :global(:is(header, footer):not(main *)) {
    display: none;
  }

  .screen {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    gap: 0.75rem;
    padding: 1rem 1.75rem 1.25rem;
    background: var(--paper);
  }

  header {
    display: flex;
    align-items: center;
    gap: 1rem;
  }

  h1 {
    flex: 1;
    font-size: 2rem;
    white-space: nowrap;
  }

  .join {
    color: var(--ink-soft);
  }

  .join b {
    margin-inline-start: 0.5rem;
    color: var(--accent);
    font-size: 1.75rem;
    letter-spacing: 0.1em;
    vertical-align: -0.1em;
  }

  .body {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1rem;
  }

  .halves {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .lobby {
    grid-template-columns: 22rem minmax(0, 1fr);
  }

  .sided {
    grid-template-columns: minmax(0, 1fr) 14rem;
  }

  .podium {
    align-self: center;
    font-size: 1.2rem;
  }
</style>
