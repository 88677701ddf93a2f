<script lang="ts">
  import type { PartyRound } from "#api";
  import { grouped } from "#rules/text.ts";
  import * as t from "#text/party";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { challengePath } from "#web/play/challenge-path.ts";
  import { matchToPlay } from "#web/play/party/match-to-play.ts";
  import { session } from "#web/session/session.svelte.ts";
  import PlayersTable from "#web/standings/PlayersTable.svelte";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import TableCard from "#web/ui/TableCard.svelte";
  import type { PartyProps } from "./props.ts";
  import { effortText, opponentOf, playsBot, pointsText, roundTitle } from "./standing.ts";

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
      <span class="badge">
        {isOver ? t.over() : t.finishedCount({ done, total: contenders.length })}
      </span>
      {#if unfinished}
        <Button variant="primary" icon="play" href="/match/{unfinished}">{t.backToGame()}</Button>
      {:else if isLate && challengeId}
        <Button variant="primary" icon="play" busy={join.busy} onclick={() => join.run()}>
          {t.joinGame()}
        </Button>
        <FieldError error={join.error} />
      {/if}
      {#if party.isHost && !isOver}
        <Lazy load={() => import("./CloseGame.svelte")} {party} {round} {onchange} />
      {/if}
    {/snippet}
    <PlayersTable
      caption={roundTitle(round)}
      heading={isOver ? t.earned() : t.doneHeading()}
      rows={contenders.map((contender) => ({
        contender,
        player: contender.player,
        rank: contender.result?.place ?? null,
      }))}
      scoreOf={({ contender: { result, isDone, progress } }) => {
        if (result) return `+${pointsText(result.points)}`;
        return isDone
          ? t.yes()
          : progress === null
            ? t.no()
            : grouped(progress, { style: "percent" });
      }}
    >
      {#snippet note({ contender })}
        {const opponent = $derived(opponentOf(party, contender))}
        {const table = $derived(tables[contender.table ?? -1])}
        {effortText(round, contender)}
        {#if opponent}
          <Sentence of={t.against({ opponent })}>
            {#snippet name(text)}<bdi translate="no">{text}</bdi>{/snippet}
          </Sentence>
        {:else if playsBot(round, contender)}{t.againstBot()}{/if}
        {#if table && !contender.isDone && !unfinished}
          <a
            href={linkTo(`/match/${table.matchId}`)}
            aria-label={t.watchPlayer({ name: contender.player.name })}
          >
            {t.watch()}
          </a>
        {/if}
      {/snippet}
    </PlayersTable>
    {#snippet footer()}
      {#if !isOver && !isLate}<p class="small muted">
          {t.pointsComeLater()}
        </p>{/if}
      {#if isLate}<p class="small muted">{t.inNextGame()}</p>{/if}
      {#if party.matchId && !unfinished}
        {#if challengeId}
          <Button size="small" icon="chart" href={challengePath({ id: challengeId, game })}>
            {t.compare()}
          </Button>
        {:else}
          <Button size="small" icon="eye" href="/match/{party.matchId}">{t.seeGame()}</Button>
        {/if}
      {/if}
    {/snippet}
  </TableCard>
</div>
