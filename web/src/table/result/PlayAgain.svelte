<script lang="ts">
  import { hasRemoteSeat } from "#referee/seats.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/result";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { challengePath } from "#web/play/challenge-path.ts";
  import { partyIdOf } from "#web/play/party/latest.ts";
  import { startQuickMatch } from "#web/play/quick-match.ts";
  import { openMatch } from "#web/play/start.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import Rematch from "../social/Rematch.svelte";

  const { live, autofocus }: { live: LiveMatch; autofocus?: true } = $props();

  const { match } = $derived(live.playback);
  const partyId = $derived(partyIdOf(match));

  const again = action(async () => openMatch(await live.referee.rematch(match.id)));
  const search = action(() => startQuickMatch(match.game));
</script>

{#if hasRemoteSeat(match) && !partyId}<Rematch {live} {autofocus} />{/if}
{#if partyId}
  <Button variant="primary" size="large" icon="people" href="/parties/{partyId}" {autofocus}>
    {t.backToParty()}
  </Button>
{:else if match.challengeId}
  <Button
    variant="primary"
    size="large"
    icon="trophy"
    href={challengePath({ id: match.challengeId, game: match.game })}
    {autofocus}
  >
    {t.seeHowYouCompare()}
  </Button>
{:else if match.seat === null}
  <Button variant={match.sequel ? "secondary" : "primary"} href="/play/{match.game}">
    {t.playGame({ title: GAME_TITLES[match.game] })}
  </Button>
{:else if match.daily}
  <Button variant="primary" icon="calendar" href="/daily">{t.todaysDailies()}</Button>
{:else}
  {#if !hasRemoteSeat(match)}
    <Button
      variant="primary"
      size="large"
      icon="repeat"
      busy={again.busy}
      {autofocus}
      onclick={() => again.run()}
    >
      {t.playAgain()}
    </Button>
  {/if}
  {#if match.origin === "quick"}
    <Button icon="people" busy={search.busy} onclick={() => search.run()}>{t.newOpponent()}</Button>
  {/if}
  <FieldError error={again.error ?? search.error} />
{/if}
