<script lang="ts">
  import * as t from "#text/party";
  import Lazy from "#web/ui/Lazy.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import Invitation from "./Invitation.svelte";
  import JoinForm from "./JoinForm.svelte";
  import Leave from "./Leave.svelte";
  import OwnName from "./OwnName.svelte";
  import Podium from "./Podium.svelte";
  import type { PartyProps } from "./props.ts";
  import RoundCard from "./RoundCard.svelte";
  import Scores from "./Scores.svelte";
  import { ownNameIn } from "./standing.ts";
  import TakeOver from "./TakeOver.svelte";

  const { party, onchange }: PartyProps = $props();

  const { round, ended, isHost, me } = $derived(party);
  const isInside = $derived(me === "member" || isHost);
  const ownName = $derived(ownNameIn(party));
  const isBetweenGames = $derived(!ended && round?.isOver !== false);
</script>

{#if ended && party.games.length > 0}
  <section class="card"><Podium {party} /></section>
{/if}

<div class="columns">
  <div class="stack">
    {#if party.madeUpNames && ownName}<OwnName name={ownName} />{/if}
    {#if ended}
      <p class="card">
        <Sentence of={t.eveningOver()} host="/friends?start=party" />
      </p>
    {:else if !isInside}
      <JoinForm {party} {onchange} />
    {:else if !round && isHost}
      <Invitation {party} />
    {/if}
    {#if isBetweenGames && isHost}
      <section class="card stack">
        <h2>{round ? t.nextGame() : t.firstGame()}</h2>
        <Lazy load={() => import("./NextGame.svelte")} {party} {onchange} />
      </section>
    {:else if isBetweenGames && me === "member"}
      <p class="card waiting" role="status">
        <b>{round ? t.hostIsChoosing() : t.youAreIn()}</b>
        {t.keepOpen()}
      </p>
    {/if}
    {#if party.mayTakeOver}<TakeOver {party} {onchange} />{/if}
    {#if round}<RoundCard {party} {round} {onchange} />{/if}
  </div>

  <div class="stack">
    {#if isHost && !ended}
      <section class="card stack">
        <h2>{t.hostControls()}</h2>
        <Lazy load={() => import("./HostControls.svelte")} {party} {onchange} />
      </section>
    {/if}
    <Scores {party} />
    {#if !ended && isInside}
      {#if round || !isHost}<Invitation {party} />{/if}
      {#if me === "member"}<Leave {party} {onchange} />{/if}
    {/if}
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-4);
  }

  .waiting {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .waiting b {
    display: block;
  }
</style>
