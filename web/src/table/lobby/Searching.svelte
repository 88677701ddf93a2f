<!-- The page of a search. The search itself goes on behind every page. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { QUICK_MATCH } from "#api/limits.ts";
  import { isSearch } from "#api/matches/turns.ts";
  import * as t from "#text/lobby";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { pause } from "#web/platform/pause.svelte.ts";
  import { openOffer } from "#web/play/opponents/offer.ts";
  import { search } from "#web/play/opponents/search.svelte.ts";
  import { searching } from "#web/play/opponents/searching.svelte.ts";
  import { watchOffer } from "#web/play/opponents/who-waits.svelte.ts";
  import { startQuickMatch } from "#web/play/quick-match.ts";
  import { startMatch } from "#web/play/start.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import { clockText } from "../wording.ts";

  const { live }: { live: LiveMatch } = $props();

  const { game } = untrack(() => live.latest);
  const isOn = $derived(searching.game === game);
  const offer = watchOffer(game);

  let now = $state(Date.now());
  const seconds = $derived(Math.max(Math.floor((now - searching.since) / 1000), 0));
  const isLong = $derived(pause.isOn || seconds >= QUICK_MATCH.offerBotAfterSeconds);

  const playBot = action(() =>
    startMatch({ game, seats: [{ kind: "me" }, { kind: "bot", level: "medium" }] }),
  );
  const playSlowly = action(async () => {
    try {
      await openOffer(game, { ifNone: offer.value ? "refuse" : "offer" });
    } catch (error) {
      void offer.reload();
      throw error;
    }
  });
  const searchAgain = action(() => startQuickMatch(game));

  onMount(() => {
    // It may have been begun on another device, or by a program.
    if (!isOn && isSearch(live.latest) && searching.echoMs() === 0) search.begin(live.latest);
    const timer = setInterval(() => (now = Date.now()), 1000);
    return () => clearInterval(timer);
  });

  $effect(() => {
    const { latest } = search;
    untrack(() => latest?.id === live.latest.id && live.accept(latest));
  });
</script>

{#if isOn && pause.isOn}
  <p class="muted">{t.nobodyDuringPause()}</p>
{:else if isOn}
  <div class="waiting">
    <span aria-hidden="true"><i></i><i></i><i></i><i></i></span>
    <p class="display numeric" role="timer" aria-label={t.timeWaited()}>{clockText(seconds)}</p>
    <p class="muted">{isLong ? t.nobodyYet() : t.whoeverComes()}</p>
  </div>
{/if}
<div class="row">
  {#if isOn}
    <Button
      variant={isLong ? "primary" : "secondary"}
      icon="bot"
      busy={playBot.busy}
      onclick={() => playBot.run()}
    >
      {t.playBot()}
    </Button>
    <Button onclick={search.stop}>{t.stopSearching()}</Button>
  {:else}
    <Button variant="primary" busy={searchAgain.busy} onclick={() => searchAgain.run()}>
      {t.searchAgain()}
    </Button>
  {/if}
</div>
{#if !pause.isOn}
  <div class="row slow">
    <p class="small" role="status">
      {#if offer.value}<Sentence of={t.someoneOffers()} />{:else}{t.orPlaySlowly()}{/if}
    </p>
    <Button
      variant={offer.value ? "primary" : "secondary"}
      busy={playSlowly.busy}
      onclick={() => playSlowly.run()}
    >
      {offer.value ? t.takeOffer() : t.leaveOffer()}
    </Button>
  </div>
{/if}
<FieldError error={playBot.error ?? playSlowly.error ?? searchAgain.error} />

<style>
  .waiting {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-5) var(--space-3) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--paper);
    text-align: center;
  }

  span {
    display: flex;
    gap: var(--space-2);
  }

  i {
    border: 0.625rem solid var(--accent);
    border-radius: 50%;
    animation: hop 1.2s var(--ease) infinite;
  }

  i:nth-child(even) {
    border-color: var(--gold);
    animation-delay: 600ms;
  }

  .display {
    font-size: 2rem;
  }

  .row > :global(*) {
    flex: 1 1 auto;
  }

  .slow {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  .slow p {
    flex: 999 1 7rem;
  }

  @keyframes hop {
    30% {
      translate: 0 -0.625rem;
    }
  }
</style>
