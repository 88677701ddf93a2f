<script lang="ts">
  import { untrack } from "svelte";
  import type { GameId } from "#rules";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as common from "#text/common";
  import * as t from "#text/home";
  import { cardOf } from "#web/games/cards.ts";
  import GameArt from "#web/games/GameArt.svelte";
  import { findOpponent, hasLiveSearch, watchWaiting } from "#web/games/opponents.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { startMatch } from "#web/play/start.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";

  const { game }: { game: GameId } = $props();

  const id = $props.id();
  const title = $derived(GAME_TITLES[game]);
  const start = action(() => {
    const { quickSeats, localOptions } = cardOf(game);
    return startMatch({ game, seats: [...quickSeats], options: { ...localOptions?.() } });
  });
  const news = watchWaiting(untrack(() => game));
  /** A game with a stranger has the standard options, and the button starts it at once. */
  const note = $derived(cardOf(game).optionsNote?.({}));
  const find = action(() => findOpponent(game));
</script>

<li class="card" data-game={game}>
  <GameArt {game} />
  <div class="body">
    <h2 {id}>{title}</h2>
    <p class="tagline muted">{cardOf(game).tagline()}</p>
    <div class="buttons">
      <Button
        variant="primary"
        aria-label={t.playGame({ title })}
        busy={start.busy}
        onclick={() => start.run()}
      >
        {common.play()}
      </Button>
      <Button href="/play/{game}" aria-label={t.setUpGame({ title })}>{t.setUp()}</Button>
    </div>
    <FieldError error={start.error ?? find.error} />
  </div>
  <!-- For a pointer, the picture is a second Play button. -->
  <div class="reach" role="presentation" onclick={() => start.run()}></div>
  <!-- Over the picture, so that news moves nothing. -->
  <div class="stranger">
    <p aria-live="polite">
      {#if news.text}<span class="badge">
          {news.text}{#if note}<small>{note}</small>{/if}
        </span>{/if}
    </p>
    {#if hasLiveSearch(game) || news.text}
      <Button size="small" aria-describedby={id} busy={find.busy} onclick={() => find.run()}>
        {t.findOpponent()}
      </Button>
    {/if}
  </div>
</li>

<style>
  li {
    --art-radius: var(--radius-l) var(--radius-l) 0 0;
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 0;
    border: 0;
    outline: 1px solid var(--line);
    outline-offset: -1px;
    transition: box-shadow var(--slow);
  }

  .reach,
  .stranger {
    position: absolute;
    inset: 0 0 auto;
    aspect-ratio: 3 / 2;
    cursor: pointer;
  }

  .stranger {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    justify-items: center;
    padding: 0.375rem;
    pointer-events: none;
  }

  .stranger > :global(.button) {
    padding-inline: var(--space-2);
    pointer-events: auto;
    box-shadow: var(--shadow-2);
  }

  .badge {
    display: grid;
    gap: 0;
    padding-inline: 0.375rem;
    border-radius: var(--radius-m);
    background: var(--gold);
    color: var(--on-accent);
    line-height: 1.15;
    text-align: center;
    white-space: normal;
  }

  small {
    font-size: 0.75rem;
    font-weight: 400;
  }

  @media (hover: hover) {
    li:hover {
      --art-scale: 1.05;
      box-shadow: var(--shadow-2);
    }
  }

  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: clamp(2px, 0.4vw, 0.375rem);
    padding: clamp(var(--space-2), 1.6vw, 1.25rem);
  }

  h2 {
    font-size: clamp(1.0625rem, 2.1vw, 1.625rem);
  }

  .tagline {
    margin-bottom: auto;
    font-size: clamp(0.8125rem, 1.4vw, 1rem);
    line-height: 1.3;
  }

  .buttons {
    display: flex;
    gap: 0.375rem;
    margin-block: clamp(var(--space-1), 1vw, var(--space-3)) 2px;
  }

  .buttons > :global(.button) {
    flex: 1 1 auto;
    padding-inline: var(--space-1);
    font-size: clamp(0.9375rem, 1.4vw, 1rem);
  }
</style>
