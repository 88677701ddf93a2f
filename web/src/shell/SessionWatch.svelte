<!-- On every page: keeps the session up to date, and says so if it has ended. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { page } from "$app/state";
  import { noteOutdated } from "#web/platform/loading/fresh.svelte.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { ranked } from "#web/play/ranked/ranked-open.svelte.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Lazy from "#web/ui/Lazy.svelte";

  // A restore that fails is tried again, until it is known whether there is a player.
  const opened = resource(() => untrack(() => session.open()));
  // A game on this device needs no player, and has no room to spare.
  noteOutdated(() => opened.error !== null && !session.player && page.route.id !== "/match/[id]");
</script>

<svelte:window onstorage={() => session.reread()} />

{#if session.signedOut}
  <Lazy load={() => import("#web/session/recovery/SignedOut.svelte")} {...session.signedOut} />
{/if}
{#if ranked.question}
  <Lazy load={() => import("#web/play/ranked/RankedOpen.svelte")} question={ranked.question} />
{/if}
