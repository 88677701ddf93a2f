<script lang="ts">
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import GameArt from "#web/games/GameArt.svelte";
  import Button from "#web/ui/Button.svelte";
  import LinkCards from "#web/ui/LinkCards.svelte";
  import Page from "#web/ui/Page.svelte";

  const TOGETHER = [
    {
      href: "/challenges",
      icon: "flag",
      title: "Send a challenge",
      text: "The same deal for everyone, played whenever they like.",
    },
    {
      href: "/parties",
      icon: "people",
      title: "Host a party",
      text: "Up to 40 people, game after game, with a running score.",
    },
    { href: "/join", icon: "next", title: "Join a party", text: "Type the code on the screen." },
    {
      href: "/leagues",
      icon: "trophy",
      title: "Leagues",
      text: "A table of your own, and a shared deal every day.",
    },
  ] as const;
</script>

<Page
  title="Play with friends"
  lead="Send a link, or pass one device around. Nobody has to sign up."
  width="narrow"
>
  <ul>
    {#each GAME_IDS as game (game)}
      {const title = GAME_TITLES[game]}
      <li class="card" data-game={game}>
        <GameArt {game} />
        <h2>{title}</h2>
        <div class="row">
          <Button
            size="small"
            variant="primary"
            href="/play/{game}?way=online"
            aria-label="Online {title}"
          >
            Online
          </Button>
          <Button size="small" href="/play/{game}?way=here" aria-label="One device {title}">
            One device
          </Button>
        </div>
      </li>
    {/each}
  </ul>
  <LinkCards to={TOGETHER} />
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-2);
  }

  li {
    --art-radius: var(--radius-s);
    display: grid;
    grid-template-columns: min(6rem, 28%) 1fr;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-2) var(--space-3);
  }

  li > :global(:first-child) {
    grid-row: span 2;
  }

  h2 {
    font-size: 1.125rem;
  }
</style>
