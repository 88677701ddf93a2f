<script lang="ts">
  import { goto } from "$app/navigation";
  import type { Challenge } from "#api";
  import type { GameId } from "#rules";
  import { itemAt } from "#rules/lists.ts";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import GameChoice from "#web/games/GameChoice.svelte";
  import { api } from "#web/platform/api.ts";
  import { localDateText } from "#web/platform/format/dates.ts";
  import { fresh } from "#web/platform/loading/fresh.svelte.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { challengePath } from "#web/play/challenge-path.ts";
  import { asPlayer, session } from "#web/session/session.svelte.ts";
  import { scorePhrase } from "#web/standings/score-phrase.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import LinkList from "#web/ui/LinkList.svelte";
  import Page from "#web/ui/Page.svelte";

  let game = $state<GameId>(itemAt(GAME_IDS, 0));

  const own = fresh(async () => (session.token ? api.myChallenges() : []));
  const deal = action(async () =>
    goto(challengePath(await asPlayer(() => api.createChallenge({ game })))),
  );

  function noteOn(challenge: Challenge): string {
    const { mine, state, entries, closesAt } = challenge;
    const standing =
      mine && (mine.score === null ? "Unfinished" : scorePhrase(challenge, mine.score));
    const closing = state === "closed" ? "closed" : `until ${localDateText(closesAt)}`;
    return `${standing ?? "Not played"} · ${entries.length} finished · ${closing}`;
  }

  function titleOf({ game: played, sender }: Challenge): string {
    const isOthers = sender && sender.id !== session.player?.id;
    return GAME_TITLES[played] + (isOthers ? ` from ${sender.name}` : "");
  }
</script>

<Page
  title="Challenges"
  lead="The same dice, letters, code or puzzle for everyone. One attempt each, and then see who played it better."
  width="narrow"
>
  <section class="card stack">
    <h2>Start from a fresh deal</h2>
    <GameChoice bind:game />
    <Button
      variant="primary"
      size="large"
      icon="shuffle"
      busy={deal.busy}
      onclick={() => deal.run()}
    >
      Deal a challenge
    </Button>
    <FieldError error={deal.error} />
    <p class="small muted">Or finish any solo game, and choose “Challenge a friend”.</p>
  </section>
  <LinkList
    title="Your challenges"
    links={(own.value ?? []).map((challenge) => ({
      href: challengePath(challenge),
      label: titleOf(challenge),
      note: noteOn(challenge),
    }))}
  />
</Page>
