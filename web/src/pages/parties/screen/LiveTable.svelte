<script lang="ts">
  import { untrack } from "svelte";
  import { createClient } from "#api/client.ts";
  import { remoteReferee } from "#referee/remote.ts";
  import * as t from "#text/party-screen";
  import { loadGameUi } from "#web/games/load.ts";
  import { siteOptions } from "#web/platform/api.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { pause } from "#web/platform/pause.svelte.ts";
  import { LiveMatch } from "#web/table/live/live-match.svelte.ts";
  import Players from "#web/table/parts/Players.svelte";
  import Loaded from "#web/ui/Loaded.svelte";

  const { matchId }: { matchId: string } = $props();

  let room = $state(0);
  let height = $state(0);

  const table = resource(() => untrack(open));

  /** With no token: this browser may be a player's, whose own view would show their secrets. */
  async function open(): Promise<LiveMatch> {
    const referee = remoteReferee({
      client: createClient(siteOptions),
      baseUrl: location.origin,
      isQuiet: pause.isQuiet,
    });
    const match = await referee.read(matchId);
    return new LiveMatch(referee, match, await loadGameUi(match.game));
  }

  $effect(() => {
    const live = table.value;
    untrack(() => live?.open());
    return () => live?.close();
  });
</script>

<section aria-label={t.table()}>
  <Loaded of={table}>
    {#snippet children({ ui, playback, busy, play })}
      {#if playback.position}
        <div class="table-top">
          <div class="players"><Players {ui} position={playback.position} me={null} /></div>
          <div class="room" bind:clientHeight={room}>
            <div
              class="board"
              data-board
              inert
              bind:offsetHeight={height}
              style:scale={height > room ? room / height : 1}
            >
              <ui.Board {...playback.position} active={false} {busy} replaying hint={null} {play} />
            </div>
          </div>
        </div>
      {/if}
    {/snippet}
  </Loaded>
</section>

<style>
  section {
    container-type: size;
  }

  .table-top {
    --board-height: calc(100cqh - 3.5rem);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5rem;
    height: 100%;
  }

  .players :global(ol) {
    flex-flow: row nowrap;
  }

  .players :global(li) {
    flex: 1 1 0;
    min-height: 2.5rem;
    padding-inline: 0.5rem;
  }

  .room {
    min-height: 0;
  }

  /* A board that is too tall is scaled down, since nobody can scroll it. */
  .board {
    transform-origin: top;
    container-type: inline-size;
  }
</style>
