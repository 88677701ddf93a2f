<script lang="ts">
  import { GAME_IDS } from "#rules/titles.ts";
  import * as t from "#text/home";
  import { hasPlayedHere } from "#web/play/device/played-here.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Head from "#web/ui/Head.svelte";
  import LinkCards from "#web/ui/LinkCards.svelte";
  import Continue from "./Continue.svelte";
  import GameTile from "./GameTile.svelte";
  import Today from "./Today.svelte";

  // A player made by the first click must not change the page under the pointer.
  const isReturning = session.player !== null || hasPlayedHere();

  const MORE = [
    { href: "/daily", icon: "calendar", title: t.daily(), text: t.dailyText() },
    { href: "/friends", icon: "people", title: t.friends(), text: t.friendsText() },
    { href: "/learn", icon: "bulb", title: t.learn(), text: t.learnText() },
  ] as const;
</script>

<Head />

<header>
  <div class="top">
    <h1 tabindex="-1">{isReturning ? t.welcomeBack() : t.welcome()}</h1>
    <Button href="/join" size="small">{t.joinParty()}</Button>
  </div>
  {#if isReturning}
    <Today />
    <Continue />
  {:else}
    <p class="muted">{t.lead()}</p>
  {/if}
</header>

<ul class={["games", { known: isReturning }]}>
  {#each GAME_IDS as game (game)}<GameTile {game} />{/each}
</ul>

<LinkCards to={MORE} />

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(var(--space-1), 1vw, var(--space-3));
    padding-block: clamp(0rem, 5vw - 1rem, var(--space-7))
      clamp(var(--space-3), 3vw, var(--space-6));
    text-align: center;
  }

  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    place-items: center start;
    gap: var(--space-2);
  }

  h1 {
    font-size: clamp(1.375rem, 0.625rem + 4.4vw, 3.75rem);
  }

  @media (width < 48rem) {
    header {
      text-align: start;
    }
  }

  @media (width >= 48rem) {
    .top {
      grid-template-columns: 1fr auto 1fr;
      justify-items: end;
    }

    h1 {
      grid-column: 2;
    }
  }

  header p {
    font-size: clamp(0.9375rem, 2vw, 1.1875rem);
    text-wrap: balance;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: clamp(0.625rem, 2vw, 1.25rem);
    margin-bottom: clamp(var(--space-5), 3vw, var(--space-6));

    @media (width >= 48rem) {
      grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    }
  }

  /* On a small phone, every Play button stays in view under what is waiting. */
  @media (width < 48rem) and (height < 44rem) {
    .known :global(.tagline) {
      display: none;
    }
  }
</style>
