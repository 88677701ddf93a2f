<script lang="ts">
  import { GAME_TITLES } from "#rules/titles.ts";
  import { announce } from "#web/lib/announcer.svelte.ts";
  import { api } from "#web/lib/api.ts";
  import { seatNames } from "#web/lib/match-text.ts";
  import { openMatch, startQuickMatch } from "#web/lib/matches.ts";
  import { action } from "#web/lib/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import { hasRemoteSeat } from "../seating.ts";

  const { live, autofocus }: { live: LiveMatch; autofocus?: true } = $props();

  const { match } = $derived(live.playback);

  const offer = $derived.by(() => {
    const asker = match.rematch?.askedBy;
    if (asker === undefined || match.seats[asker]?.mine) return "";
    return `${seatNames(match.seats)[asker]} wants a rematch.`;
  });
  const label = $derived(
    offer ? "Accept the rematch" : hasRemoteSeat(match) ? "Rematch" : "Play again",
  );

  const again = action(async () => openMatch(await api.rematch(match.id)));
  const search = action(() => startQuickMatch(match.game));

  $effect(() => {
    // The dialog has a second copy of this, which stays quiet.
    if (!autofocus && match.seat !== null) announce(offer);
  });
</script>

{#if match.seat === null}
  <Button variant="primary" href="/play/{match.game}">Play {GAME_TITLES[match.game]}</Button>
{:else if match.daily}
  <Button variant="primary" icon="calendar" href="/daily">Today’s challenges</Button>
{:else}
  {#if offer}<p>{offer}</p>{/if}
  <Button
    variant="primary"
    size="large"
    icon="repeat"
    busy={again.busy}
    {autofocus}
    onclick={() => again.run()}
  >
    {label}
  </Button>
  {#if match.origin === "quick"}
    <Button icon="people" busy={search.busy} onclick={() => search.run()}>New opponent</Button>
  {/if}
  <FieldError error={again.error ?? search.error} />
{/if}

<style>
  p {
    color: var(--accent);
    font-weight: 600;
    text-align: center;
    animation: appear var(--slow) var(--ease);
  }
</style>
