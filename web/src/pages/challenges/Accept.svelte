<script lang="ts">
  import type { Challenge } from "#api";
  import { entryToBeat } from "#api/challenges/to-beat.ts";
  import { MAX_CHALLENGE_PLAYERS } from "#api/limits.ts";
  import { DAILY_GOALS } from "#messages/daily.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/challenge";
  import { cardOf } from "#web/games/cards.ts";
  import OptionsNote from "#web/games/common/OptionsNote.svelte";
  import { api } from "#web/platform/api.ts";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { openMatch } from "#web/play/start.ts";
  import { joinAs } from "#web/session/join-as.ts";
  import { session } from "#web/session/session.svelte.ts";
  import { scorePhrase } from "#web/standings/score-phrase.ts";
  import Button from "#web/ui/Button.svelte";
  import NameField from "#web/ui/NameField.svelte";
  import Sentence from "#web/ui/Sentence.svelte";

  const { challenge }: { challenge: Challenge } = $props();

  const { id, game, sender, entries, mine, circle, isPuzzle } = $derived(challenge);
  const friend = $derived(sender?.id === session.player?.id ? null : sender);
  const target = $derived(entryToBeat(entries, friend?.id));

  let name = $state(session.player?.name ?? "");

  const begin = action(async () => openMatch(await joinAs(name, () => api.attempt(id))));
</script>

{#snippet playerName(text: string)}<bdi translate="no">{text}</bdi>{/snippet}

<section class="card stack">
  {#if mine}
    <h2>{t.attemptWaiting()}</h2>
    <Button variant="primary" size="large" href="/match/{mine.matchId}">{t.carryOn()}</Button>
  {:else if challenge.state !== "open" || circle?.kind === "party"}
    <h2>
      {challenge.state === "full" ? t.isFull() : t.cannotBePlayed()}
    </h2>
    <p class="muted">
      {#if challenge.state === "full"}{t.hasItsPlayers({ count: MAX_CHALLENGE_PLAYERS })}
      {:else if challenge.state === "closed"}{t.hasClosed()}
      {:else}{t.belongsToParty()}{/if}
    </p>
    <Button variant="primary" href="/friends">{t.dealNew()}</Button>
  {:else}
    <h2>
      {#if friend}<Sentence
          of={t.challengesYou({ player: friend.name })}
          name={playerName}
        />{:else}{t.dealReady()}{/if}
    </h2>
    {#if target}
      <p>
        <span class="muted">
          <Sentence of={t.scoreToBeat({ player: target.player.name })} name={playerName} />
        </span>
        <strong class="display">{scorePhrase(challenge, target.score)}</strong>
      </p>
    {/if}
    <p class="muted">
      {isPuzzle ? DAILY_GOALS[game]() : cardOf(game).tagline()}
      {t.terms()}
      {#if circle}{t.forLeague()}{/if}
    </p>
    <OptionsNote {game} options={challenge.options} />
    <form class="stack" onsubmit={submitTo(begin)}>
      <NameField bind:value={name} error={begin.error} />
      <Button type="submit" variant="primary" size="large" icon="play" busy={begin.busy}>
        {t.play({ game: GAME_TITLES[game] })}
      </Button>
    </form>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-3);
    border-color: var(--accent);
  }

  strong {
    display: block;
    color: var(--accent);
    font-size: 2.25rem;
    line-height: 1.15;
  }
</style>
