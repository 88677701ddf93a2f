<script lang="ts">
  import { tick } from "svelte";
  import type { League, Player } from "#api";
  import * as t from "#text/league";
  import { goTo } from "#web/platform/addresses/navigation.ts";
  import { api } from "#web/platform/api.ts";
  import NameForm from "#web/session/NameForm.svelte";
  import { session } from "#web/session/session.svelte.ts";
  import { distinctNames } from "#web/standings/distinct-names.ts";
  import PlayerName from "#web/standings/PlayerName.svelte";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Confirm from "#web/ui/Confirm.svelte";
  import Sentence from "#web/ui/Sentence.svelte";

  const { league, onchanged }: { league: League; onchanged: () => Promise<void> } = $props();

  const isFounder = $derived(league.founderId === session.player?.id);
  const labels = $derived(distinctNames(league.week.map(({ player }) => player)));
  const others = $derived(
    league.week
      .map(({ player: { id, name } }) => ({ id, name: labels.get(id) ?? name }))
      .filter(({ id }) => id !== session.player?.id)
      .sort((a, b) => a.name.localeCompare(b.name)),
  );

  let heading: HTMLElement | null;
  let isLeaving = $state(false);
  let removing = $state.raw<Player | null>(null);

  async function leave(): Promise<void> {
    if (session.player) await api.removeMember(league.id, session.player.id);
    announce(t.left({ league: league.name }));
    goTo("/friends");
  }

  async function remove(): Promise<void> {
    if (!removing) return;
    const { id, name } = removing;
    await api.removeMember(league.id, id);
    await onchanged();
    removing = null;
    await tick();
    // The button that had the focus has gone with its row.
    heading?.focus();
    announce(t.removed({ name }));
  }
</script>

<section class="card stack">
  <h2 tabindex="-1" bind:this={heading}>{t.membership()}</h2>
  <NameForm onsaved={onchanged} />
  {#if isFounder && others.length > 0}
    <details>
      <summary class="disclosure">{t.removeMember()}</summary>
      <ul>
        {#each others as player (player.id)}
          <li>
            <PlayerName {player} />
            <Button
              size="small"
              aria-label={t.removeNamed({ name: player.name })}
              onclick={() => (removing = player)}
            >
              {t.remove()}
            </Button>
          </li>
        {/each}
      </ul>
    </details>
  {/if}
  <div><Button onclick={() => (isLeaving = true)}>{t.leaveLeague()}</Button></div>
</section>

<Confirm
  bind:open={isLeaving}
  title={t.leaveQuestion()}
  confirmLabel={t.leave()}
  danger
  onconfirm={leave}
>
  {#if others.length === 0}
    <p>{t.leaveEndsIt()}</p>
  {:else}
    <p>
      {t.leaveEffect()}
      {#if isFounder}{t.nextFounder()}{/if}
    </p>
  {/if}
</Confirm>

<Confirm
  bind:open={() => removing !== null, () => (removing = null)}
  title={t.removeQuestion()}
  confirmLabel={t.remove()}
  danger
  onconfirm={remove}
>
  <p>
    <Sentence of={t.removeEffect({ name: removing?.name ?? "" })}>
      {#snippet member(text)}<strong><bdi translate="no">{text}</bdi></strong>{/snippet}
    </Sentence>
  </p>
</Confirm>

<style>
  section {
    --gap: var(--space-3);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    min-height: 3.25rem;
    border-bottom: 1px solid var(--line);
  }
</style>
