<script lang="ts">
  import { GAME_IDS } from "#rules/titles.ts";
  import { hasPlayedHere } from "#web/play/device/played-here.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Head from "#web/ui/Head.svelte";
  import LinkCards from "#web/ui/LinkCards.svelte";
  import Continue from "./Continue.svelte";
  import GameTile from "./GameTile.svelte";
  import Today from "./Today.svelte";

  // A player made by the first click must not change the page under the pointer.
  const isReturning = session.player !== null || hasPlayedHere();

  const MORE = [
    {
      href: "/daily",
      icon: "calendar",
      title: "Daily challenges",
      text: "One try at each game, every day. Keep your streak.",
    },
    {
      href: "/friends",
      icon: "people",
      title: "Play with friends",
      text: "Online, on one device, or on the same deal.",
    },
    {
      href: "/parties",
      icon: "trophy",
      title: "Host a party",
      text: "One code, everyone’s phones, and a podium.",
    },
    {
      href: "/puzzles",
      icon: "bulb",
      title: "Puzzles",
      text: "Find the best move, and learn from your own slips.",
    },
    {
      href: "/tools",
      icon: "chart",
      title: "Tools",
      text: "Solve any position, or keep score with real dice.",
    },
    {
      href: "/fair-play",
      icon: "shield",
      title: "Honest dice",
      text: "Every deal can be checked, in your own browser.",
    },
  ] as const;
</script>

<Head />

<header>
  <h1 tabindex="-1">{isReturning ? "Welcome back." : "Pull up a chair."}</h1>
  {#if isReturning}
    <Today />
    <Continue />
  {:else}
    <p class="muted">
      Classic games to play alone, <a href="/friends">with friends</a> or against a bot. No sign-up.
    </p>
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

  h1 {
    font-size: clamp(1.75rem, 1rem + 4vw, 3.75rem);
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
