<!-- What goes on behind every page. No page waits for these parts, or fails for want of them. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { hasRemoteSeat } from "#referee/seats.ts";
  import { onWake } from "#web/platform/loading/waking.ts";
  import { pause } from "#web/platform/pause.svelte.ts";
  import { openGames } from "#web/play/open-games/open-games.svelte.ts";
  import { searching } from "#web/play/opponents/searching.svelte.ts";
  import { pushChoice } from "#web/session/push/choice.svelte.ts";
  import { session } from "#web/session/session.svelte.ts";
  import PauseNotice from "./PauseNotice.svelte";
  import Toasts from "./Toasts.svelte";
  import UnsentMoves from "./UnsentMoves.svelte";

  const parts = $state<{ OpenGamesWatcher?: Component; SearchWatcher?: Component }>({});

  const nothing = (): undefined => undefined;

  function start(name: keyof typeof parts, loading: Promise<{ default: Component }>): void {
    loading.then((part) => (parts[name] = part.default), nothing);
  }

  function refresh(): void {
    if (session.token && !document.hidden) void openGames.reload();
  }

  $effect(refresh);
  $effect(() => onWake(refresh));

  // Someone who plays alone never needs it.
  $effect(() => {
    const hasNews = openGames.matches?.some(hasRemoteSeat) || openGames.ended.length > 0;
    if (hasNews || openGames.visited || pushChoice.saved)
      start("OpenGamesWatcher", import("./OpenGamesWatcher.svelte"));
    else if (openGames.matches) navigator.clearAppBadge?.().catch(nothing);
  });

  $effect(() => {
    if (searching.game) start("SearchWatcher", import("./SearchWatcher.svelte"));
  });
</script>

{#if session.player}<parts.OpenGamesWatcher />{/if}
{#if pause.isOn}<PauseNotice />{/if}
<parts.SearchWatcher />
<UnsentMoves />
<Toasts />
