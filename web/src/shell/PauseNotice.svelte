<!-- While the site is paused: says so, offers the games that need no server, and looks out for the end. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { createTransport } from "#api/transport.ts";
  import { poll } from "#referee/poll.ts";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/shell";
  import { currentPath } from "#web/platform/addresses/navigation.ts";
  import { playOffline } from "#web/games/play-offline.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { pause } from "#web/platform/pause.svelte.ts";
  import { SITE_NAME } from "#web/platform/site.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Icon from "#web/ui/Icon.svelte";

  const HEADING = t.paused({ site: SITE_NAME });
  /** These have their own ways to start a game. */
  const OFFERS_GAMES = /^\/(play\/|$)/;

  const { call } = createTransport({ gate: pause.gate.pass, tries: 1 });
  const start = action(playOffline);

  onMount(() => {
    // A table says so itself.
    if (!document.querySelector("[data-table]")) announce(HEADING);
    const asking = poll(
      () => call("GET /api/health", { anonymous: true }).catch(() => undefined),
      () => (pause.gate.isDue() && !document.hidden ? 0 : Infinity),
    );
    return () => {
      asking.stop();
      // All that waits for the network is waiting for this too.
      if (navigator.onLine) setTimeout(() => dispatchEvent(new Event("online")));
    };
  });
</script>

<!-- With no network, nothing tells that the pause still holds. -->
<svelte:window
  onclickcapture={pause.gate.allowOne}
  onsubmitcapture={pause.gate.allowOne}
  onoffline={pause.gate.open}
/>

<section class="card stack small" aria-label={t.pause()}>
  <p>
    <strong><Icon name="pause" /> {HEADING}</strong>
    {t.safeDuringPause()}
  </p>
  {#if !OFFERS_GAMES.test(currentPath())}
    <div class="row">
      {#each GAME_IDS as game (game)}
        {const title = GAME_TITLES[game]}
        <Button
          size="small"
          aria-label={t.playOffline({ game: title })}
          disabled={start.busy}
          onclick={() => start.run(game)}
        >
          {title}
        </Button>
      {/each}
    </div>
    <FieldError error={start.error} />
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    margin-block: var(--space-2) var(--space-4);
  }

  @media (width < 30rem) {
    .row {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
  }

  strong {
    display: block;
    font-size: var(--text-m);
  }

  /* A table has no room to spare, and the big screen covers the page. Each has its own word. */
  :global(main:has([data-table], [data-screen])) section {
    display: none;
  }
</style>
