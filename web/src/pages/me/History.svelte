<script lang="ts">
  import { tick } from "svelte";
  import type { MatchPage, MatchSummary } from "#api";
  import * as t from "#text/me";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { newestFirst, savedMatches } from "#web/play/device/saved.ts";
  import { revisitable } from "#web/session/revisitable.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Loaded from "#web/ui/Loaded.svelte";
  import Notice from "#web/ui/Notice.svelte";
  import HistoryRow from "./HistoryRow.svelte";

  const history = revisitable(
    () => "history",
    async (shown?: MatchPage) => {
      let page = await api.myMatches();
      while (page.cursor !== null && page.matches.length < (shown?.matches.length ?? 0)) {
        page = await withOlder(page);
      }
      return page;
    },
  );
  const saved = revisitable(() => "device-history", savedMatches);
  let list = $state<HTMLElement>();

  /** With this device's games, as far back as the site's have been loaded. */
  function rowsOf({ matches, cursor }: MatchPage): MatchSummary[] {
    const since = cursor === null ? "" : (matches.at(-1)?.createdAt ?? "");
    const here = (saved.value ?? []).filter(({ createdAt }) => createdAt >= since);
    return here.length > 0 ? [...matches, ...here].sort(newestFirst) : matches;
  }

  async function withOlder({ matches, cursor }: MatchPage): Promise<MatchPage> {
    const older = await api.myMatches(cursor ?? undefined);
    return { matches: [...matches, ...older.matches], cursor: older.cursor };
  }

  const more = action(async (page: MatchPage) => {
    const shown = rowsOf(page).length;
    history.set(await withOlder(page));
    await tick();
    (list?.children[shown] ?? list?.lastElementChild)?.querySelector("a")?.focus();
  });
</script>

<Loaded of={history} rows={4}>
  {#snippet children(page)}
    {const rows = $derived(rowsOf(page))}
    {#if rows.length === 0 && page.cursor === null}
      <Notice title={t.noGames()} icon="clock">
        <p>{t.noGamesText()}</p>
        <Button variant="primary" href="/">{t.chooseGame()}</Button>
      </Notice>
    {:else}
      <ol class="card" bind:this={list}>
        {#each rows as match (match.id)}<HistoryRow {match} />{/each}
      </ol>
      {#if page.cursor !== null}
        <Button icon="down" busy={more.busy} onclick={() => more.run(page)}>
          {t.showOlder()}
        </Button>
        <FieldError error={more.error} />
      {/if}
    {/if}
  {/snippet}
</Loaded>

<style>
  ol {
    padding-block: var(--space-1);
  }
</style>
