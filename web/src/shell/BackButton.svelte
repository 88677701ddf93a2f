<!-- Shown only in the installed app, which has no browser bar. -->
<script lang="ts">
  import * as t from "#text/shell";
  import { currentPath, goTo } from "#web/platform/addresses/navigation.ts";
  import Icon from "#web/ui/Icon.svelte";

  const { firstPath }: { firstPath: string } = $props();

  /** A shortcut or a notification opens the app at a page with nothing behind it. */
  function back(): void {
    if (currentPath() === firstPath) void goTo("/");
    else history.back();
  }
</script>

<button type="button" aria-label={t.back()} onclick={back}><Icon name="back" /></button>

<style>
  button {
    display: none;
    place-items: center;
    width: var(--tap);
    height: var(--tap);
    margin-inline: calc(-1 * var(--space-3)) 0;
    padding: 0;
    border: 0;
    background: none;
    color: var(--ink);

    @media (display-mode: standalone) {
      display: grid;
    }
  }
</style>
