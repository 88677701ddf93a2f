<!-- What goes on behind every page. No page waits for these parts, or fails for want of them. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { afterNavigate } from "$app/navigation";
  import { hasRemoteSeat } from "#referee/seats.ts";
  import { onWake } from "#web/platform/loading/waking.ts";
  import { pause } from "#web/platform/pause.svelte.ts";
  import { openGames } from "#web/play/open-games/open-games.svelte.ts";
  import { searching } from "#web/play/opponents/searching.svelte.ts";
  import { unsentMoves } from "#web/play/unsent-moves.ts";
  import { pushChoice } from "#web/session/push/choice.svelte.ts";
  import { session } from "#web/session/session.svelte.ts";
  import { toasts } from "#web/ui/toasts.svelte.ts";

  const parts = $state<{
    OpenGamesWatcher?: Component;
    UnsentMoves?: Component;
    SearchWatcher?: Component;
    PauseNotice?: Component;
    Toasts?: Component;
  }>({});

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

  // Fetched with a match, while there is still a network to fetch it by.
  afterNavigate(({ to }) => {
    if (to?.route.id === "/match/[id]" || unsentMoves().length > 0)
      start("UnsentMoves", import("./UnsentMoves.svelte"));
  });

  $effect(() => {
    if (searching.game) start("SearchWatcher", import("./SearchWatcher.svelte"));
  });

  $effect(() => {
    if (pause.isOn) start("PauseNotice", import("./PauseNotice.svelte"));
  });

  $effect(() => {
    if (toasts.shown.length > 0) start("Toasts", import("./Toasts.svelte"));
  });
</script>

{#if session.player}<parts.OpenGamesWatcher />{/if}
{#if pause.isOn}<parts.PauseNotice />{/if}
<parts.SearchWatcher />
<parts.UnsentMoves />
<parts.Toasts />
