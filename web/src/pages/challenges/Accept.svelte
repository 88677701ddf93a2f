<script lang="ts">
  import type { Challenge } from "#api";
  import { entryToBeat } from "#api/challenges/to-beat.ts";
  import { MAX_CHALLENGE_PLAYERS } from "#api/limits.ts";
  import { DAILY_GOALS } from "#messages/daily.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import { cardOf } from "#web/games/cards.ts";
  import { api } from "#web/platform/api.ts";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { openMatch } from "#web/play/start.ts";
  import { joinAs } from "#web/session/join-as.ts";
  import { session } from "#web/session/session.svelte.ts";
  import { scorePhrase } from "#web/standings/score-phrase.ts";
  import Button from "#web/ui/Button.svelte";
  import NameField from "#web/ui/NameField.svelte";

  const { challenge }: { challenge: Challenge } = $props();

  const { id, game, sender, entries, mine, circle, isPuzzle } = $derived(challenge);
  const friend = $derived(sender?.id === session.player?.id ? null : sender);
  const target = $derived(entryToBeat(entries, friend?.id));

  let name = $state(session.player?.name ?? "");

  const begin = action(async () => openMatch(await joinAs(name, () => api.attempt(id))));
</script>

<section class="card stack">
  {#if mine}
    <h2>Your attempt is waiting</h2>
    <Button variant="primary" size="large" href="/match/{mine.matchId}">Carry on</Button>
  {:else if challenge.state !== "open" || circle?.kind === "party"}
    <h2>
      {challenge.state === "full" ? "This challenge is full" : "This deal can’t be played now"}
    </h2>
    <p class="muted">
      {#if challenge.state === "full"}It has its {MAX_CHALLENGE_PLAYERS} players.
      {:else if challenge.state === "closed"}The challenge has closed.
      {:else}It belongs to a party.{/if}
    </p>
    <Button variant="primary" href="/friends">Deal a new challenge</Button>
  {:else}
    <h2>
      {#if friend}<bdi>{friend.name}</bdi> challenges you{:else}Your deal is ready{/if}
    </h2>
    {#if target}
      <p>
        <span class="muted"><bdi>{target.player.name}</bdi>’s score to beat</span>
        <strong class="display">{scorePhrase(challenge, target.score)}</strong>
      </p>
    {/if}
    <p class="muted">
      {isPuzzle ? DAILY_GOALS[game] : cardOf(game).tagline}
      Everyone gets the same deal and one attempt, with no hints. {#if circle}It is for the members
        of a league.{/if}
    </p>
    <form class="stack" onsubmit={submitTo(begin)}>
      <NameField bind:value={name} error={begin.error} />
      <Button type="submit" variant="primary" size="large" icon="play" busy={begin.busy}>
        Play {GAME_TITLES[game]}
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
