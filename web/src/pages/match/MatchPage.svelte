<script lang="ts">
  import { untrack, type ComponentProps } from "svelte";
  import { ApiError } from "#api/transport.ts";
  import { loadGameUi } from "#web/games/load.ts";
  import { takeMatch } from "#web/lib/matches.ts";
  import { resource } from "#web/lib/resource.svelte.ts";
  import { retry } from "#web/lib/retry.ts";
  import type { PageProps } from "#web/lib/router.svelte.ts";
  import Failure from "#web/ui/Failure.svelte";
  import Head from "#web/ui/Head.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import { LiveMatch } from "./live/live-match.svelte.ts";
  import Room from "./Room.svelte";
  import { expectsOthers } from "./seating.ts";
  import Bar from "./table/Bar.svelte";
  import Placeholder from "./table/Placeholder.svelte";

  const { params }: PageProps = $props();

  const id = $derived(params.id ?? "");
  const room = resource(() => {
    const wanted = id;
    return untrack(() => open(wanted));
  });

  async function open(matchId: string): Promise<ComponentProps<typeof Room>> {
    const match = await takeMatch(matchId);
    const [ui, follow] = await Promise.all([
      loadGameUi(match.game),
      expectsOthers(match) ? import("./live/follow.ts").then((module) => module.follow) : undefined,
    ]);
    return { live: new LiveMatch(match, ui), follow };
  }
</script>

{#if room.value}
  {#key room.value}<Room {...room.value} />{/key}
{:else}
  <Bar />
  {#if room.error instanceof ApiError && room.error.status === 404}
    <Lazy load={() => import("../not-found/NotFoundPage.svelte")}>
      {#snippet children(NotFoundPage)}
        <NotFoundPage
          title="No such game"
          reason="The link may have been cut short, or the game has expired. You can start another."
        />
      {/snippet}
    </Lazy>
  {:else if room.error}
    <Head title="Game" />
    <Failure error={room.error} busy={room.loading} isPage onretry={() => retry(room)} />
  {:else}
    <Placeholder />
  {/if}
{/if}
