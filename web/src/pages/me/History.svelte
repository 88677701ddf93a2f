<script lang="ts">
  import { tick } from "svelte";
  import type { MatchPage } from "#api";
  import { api } from "#web/lib/api.ts";
  import { action, resource } from "#web/lib/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Loaded from "#web/ui/Loaded.svelte";
  import Notice from "#web/ui/Notice.svelte";
  import HistoryRow from "./HistoryRow.svelte";

  const history = resource(() => api.myMatches());
  let list = $state<HTMLElement>();

  const more = action(async ({ matches, cursor }: MatchPage) => {
    const older = await api.myMatches(cursor ?? undefined);
    history.set({ matches: [...matches, ...older.matches], cursor: older.cursor });
    await tick();
    (list?.children[matches.length] ?? list?.lastElementChild)?.querySelector("a")?.focus();
  });
</script>

<Loaded of={history} rows={4}>
  {#snippet children(page)}
    {#if page.matches.length === 0 && page.cursor === null}
      <Notice title="No games yet" icon="clock">
        <p>Each game that you play is kept here, with a review of your choices.</p>
        <Button variant="primary" href="/">Choose a game</Button>
      </Notice>
    {:else}
      <ol class="card" bind:this={list}>
        {#each page.matches as match (match.id)}<HistoryRow {match} />{/each}
      </ol>
      {#if page.cursor !== null}
        <Button icon="down" busy={more.busy} onclick={() => more.run(page)}>
          Show older games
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
