<!-- Fetches a game's table as soon as a player reaches for one of that game's controls. -->
<script lang="ts">
  import { preloadCode } from "$app/navigation";
  import { loadGameUi } from "#web/games/load.ts";
  import { linkTo } from "#web/platform/addresses/links.ts";

  const CONTROL = "a, button, [role=presentation]";

  function preload({ target }: Event): void {
    const control = target instanceof Element ? target.closest(CONTROL) : null;
    const game = control?.closest<HTMLElement>("[data-game]")?.dataset.game;
    // A browser remembers a script that it failed to fetch.
    if (!game || !navigator.onLine) return;
    Promise.all([preloadCode(linkTo("/match/-")), loadGameUi(game)]).catch(() => undefined);
  }
</script>

<svelte:document onpointerover={preload} onfocusin={preload} onclickcapture={preload} />
