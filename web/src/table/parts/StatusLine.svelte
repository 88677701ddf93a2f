<script lang="ts">
  import type { Snippet } from "svelte";
  import { isLocalId } from "#referee/ids.ts";
  import * as t from "#text/table";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";
  import { partyIdOf } from "#web/play/party/latest.ts";
  import { isOfflineFallback } from "#web/play/referees.ts";
  import Button from "#web/ui/Button.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import Countdown from "./Countdown.svelte";
  import Offline from "./Offline.svelte";
  import PlayOffline from "./PlayOffline.svelte";

  interface Props {
    live: LiveMatch;
    text: string;
    names: readonly string[];
    isMyMove: boolean;
    /** A replay's captions vary in length, and must not move the board. */
    isCaption: boolean;
    /** Buttons for the end of the line. */
    children: Snippet;
  }

  const { live, text, names, isMyMove, isCaption, children }: Props = $props();

  /** A single reply is over before anyone could want to skip it. */
  const OFFER_SKIP_MS = 2000;

  const { status } = $derived(live.latest);
  let offersSkip = $state(false);

  $effect(() => {
    offersSkip = false;
    if (!live.playback.isCatchingUp) return;
    const timer = setTimeout(() => (offersSkip = true), OFFER_SKIP_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class={["status", { offersSkip }]}>
  {#if live.trouble && status.phase !== "over"}
    <Offline {live} />
    <!-- A game of its own would take this phone out of its party. -->
    {#if !isLocalId(live.latest.id) && !partyIdOf(live.latest)}<PlayOffline
        game={live.latest.game}
      />{/if}
  {:else if live.isSlow}
    <p role="status">{t.waitingForAnswer()}</p>
  {:else}
    <p class={{ mine: isMyMove, caption: isCaption }} data-status>
      <WithMeanings {text} {names} />{#if isOfflineFallback(live.latest) && !isCaption}<small>
          {t.offlineGame()}
        </small>{/if}
    </p>
  {/if}
  {#if offersSkip}
    <Button size="small" variant="quiet" icon="last" onclick={live.playback.skip}>
      {t.skip()}
    </Button>
  {/if}
  {#if status.phase === "playing" && status.deadline && !live.isClockUnknown}
    <Countdown match={live.latest} {status} now={live.referee.now} />
  {/if}
  {@render children()}
</div>

<style>
  .status {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    min-height: var(--tap);
  }

  .status > :global(:not(p)) {
    flex: none;
  }

  .status :global(.button) {
    min-height: 2.25rem;
  }

  /* Skip takes the place of buttons that can't be used until the moves have been shown. */
  .offersSkip :global(.button[aria-disabled="true"]) {
    display: none;
  }

  .status > :global(p) {
    flex: 1 1 6rem;
  }

  p {
    min-width: 0;
    color: var(--ink-soft);
    font-weight: 600;
    line-height: 1.2;
  }

  small {
    display: block;
    color: var(--ink-soft);
    font-weight: 400;
  }

  .mine {
    color: var(--accent);
  }

  @media (width < 56rem) {
    .caption {
      font-size: 0.8125rem;
      line-height: 1.1;
    }
  }

  @media (width >= 56rem) {
    .status {
      min-height: 3.5rem;
      margin-top: var(--space-2);
    }

    p {
      font-size: 1.0625rem;
    }
  }
</style>
