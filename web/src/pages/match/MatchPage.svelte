<script lang="ts">
  import { untrack } from "svelte";
  import { ApiError } from "#api/transport.ts";
  import { isLocalId } from "#referee/ids.ts";
  import { keepingSeat } from "#referee/tracker.ts";
  import * as t from "#text/table";
  import { loadGameUi } from "#web/games/load.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { retry } from "#web/platform/loading/retry.ts";
  import { refereeOf } from "#web/play/referees.ts";
  import { takeMatch } from "#web/play/start.ts";
  import { noteOf } from "#web/play/table-notes.ts";
  import { unsentMoves } from "#web/play/unsent-moves.ts";
  import { LiveMatch } from "#web/table/live/live-match.svelte.ts";
  import MatchView from "#web/table/MatchView.svelte";
  import Placeholder from "#web/table/parts/Placeholder.svelte";
  import TopBar from "#web/table/parts/TopBar.svelte";
  import Banner from "#web/ui/Banner.svelte";
  import Failure from "#web/ui/Failure.svelte";
  import Head from "#web/ui/Head.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import { withHeadStart } from "./head-start.ts";

  const { params }: { params: { id: string } } = $props();

  const id = $derived(params.id);
  const opened = resource(() => {
    const wanted = id;
    return untrack(() => open(wanted));
  });

  async function open(matchId: string): Promise<LiveMatch> {
    const referee = withHeadStart(await refereeOf(matchId), matchId);
    const first = takeMatch(matchId) ?? (await referee.read(matchId));
    const match = await keepingSeat(referee, first, noteOf(matchId).seat);
    return new LiveMatch(referee, match, await loadGameUi(match.game));
  }
</script>

{#if opened.value}
  {#key opened.value}<MatchView live={opened.value} />{/key}
{:else}
  <TopBar />
  {#if opened.error instanceof ApiError && opened.error.status === 404}
    <Lazy
      load={() => import("#web/shell/NotFound.svelte")}
      title={t.noSuchGame()}
      reason={isLocalId(id) ? t.keptElsewhere() : t.linkCutShort()}
    />
  {:else if opened.error}
    <Head title={t.game()} />
    {#if unsentMoves().some(({ matchId }) => matchId === id)}
      <Banner icon="offline">{t.moveKept()}</Banner>
    {/if}
    <Failure error={opened.error} busy={opened.loading} isPage onretry={() => retry(opened)} />
  {:else}
    <Placeholder />
  {/if}
{/if}
