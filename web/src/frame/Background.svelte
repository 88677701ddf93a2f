<!-- What goes on behind every page. No page waits for these parts, or fails for want of them. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { hasRemoteSeat } from "#referee/seats.ts";
  import { openGames } from "#web/lib/open-games.svelte.ts";
  import { session } from "#web/lib/session.svelte.ts";
  import { toasts } from "#web/lib/toasts.svelte.ts";
  import { pushChoice } from "#web/push/choice.svelte.ts";

  let Lookout = $state<Component>();
  let Toasts = $state<Component>();

  const nothing = (): undefined => undefined;

  function refresh(): void {
    if (session.token && !document.hidden) void openGames.reload();
  }

  $effect(refresh);

  // Someone who plays alone never needs it.
  $effect(() => {
    const hasNews = openGames.matches?.some(hasRemoteSeat) || openGames.ended.length > 0;
    if (hasNews || openGames.visited || pushChoice.saved)
      import("./Lookout.svelte").then((part) => (Lookout = part.default), nothing);
    else if (openGames.matches) navigator.clearAppBadge?.().catch(nothing);
  });

  $effect(() => {
    if (toasts.shown.length > 0)
      import("./Toasts.svelte").then((part) => (Toasts = part.default), nothing);
  });
</script>

<svelte:window ononline={refresh} />
<svelte:document onvisibilitychange={refresh} />

{#if Lookout && session.player}<Lookout />{/if}
{#if Toasts}<Toasts />{/if}
