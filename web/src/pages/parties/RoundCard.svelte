<script lang="ts">
  import type { PartyRound } from "#api";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { challengePath } from "#web/play/challenge-path.ts";
  import { matchToPlay } from "#web/play/party/match-to-play.ts";
  import { session } from "#web/session/session.svelte.ts";
  import PlayersTable from "#web/standings/PlayersTable.svelte";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import TableCard from "#web/ui/TableCard.svelte";
  import type { PartyProps } from "./props.ts";
  import { effortText, opponentOf, pointsText, roundTitle } from "./standing.ts";

  const { party, round, onchange }: PartyProps & { round: PartyRound } = $props();

  const { contenders, isOver, challengeId, game, tables } = $derived(round);
  const unfinished = $derived(matchToPlay(party, session.player?.id));
  const isLate = $derived(!isOver && party.me === "member" && party.matchId === null);
  const done = $derived(contenders.filter(({ isDone }) => isDone).length);

  const join = action(async () => onchange(await api.joinPartyGame(party.id)));
</script>

<div data-game={game}>
  <TableCard title={roundTitle(round)}>
    {#snippet aside()}
      <span class="badge">{isOver ? "Over" : `${done} of ${contenders.length} finished`}</span>
      {#if unfinished}
        <Button variant="primary" icon="play" href="/match/{unfinished}">Back to your game</Button>
      {:else if isLate && challengeId}
        <Button variant="primary" icon="play" busy={join.busy} onclick={() => join.run()}>
          Join this game
        </Button>
        <FieldError error={join.error} />
      {/if}
      {#if party.isHost && !isOver}
        <Lazy load={() => import("./CloseGame.svelte")} {party} {round} {onchange} />
      {/if}
    {/snippet}
    <PlayersTable
      caption={roundTitle(round)}
      heading={isOver ? "Earned" : "Done"}
      rows={contenders.map((contender) => ({
        contender,
        player: contender.player,
        rank: contender.result?.place ?? null,
      }))}
      scoreOf={({ contender: { result, isDone, progress } }) => {
        if (result) return `+${pointsText(result.points)}`;
        return isDone ? "Yes" : progress === null ? "No" : `${Math.round(100 * progress)}%`;
      }}
    >
      {#snippet note({ contender })}
        {const opponent = $derived(opponentOf(party, contender))}
        {const table = $derived(tables[contender.table ?? -1])}
        {effortText(round, contender)}
        {#if opponent}against <bdi>{opponent}</bdi>{/if}
        {#if table && !contender.isDone && !unfinished}
          <a href="/match/{table.matchId}" aria-label="Watch {contender.player.name}">Watch</a>
        {/if}
      {/snippet}
    </PlayersTable>
    {#snippet footer()}
      {#if !isOver && !isLate}<p class="small muted">
          Points come when everyone has finished.
        </p>{/if}
      {#if isLate}<p class="small muted">You’ll be in the next game whatever you do.</p>{/if}
      {#if party.matchId && !unfinished}
        {#if challengeId}
          <Button size="small" icon="chart" href={challengePath({ id: challengeId, game })}>
            Compare side by side
          </Button>
        {:else}
          <Button size="small" icon="eye" href="/match/{party.matchId}">See your game</Button>
        {/if}
      {/if}
    {/snippet}
  </TableCard>
</div>
