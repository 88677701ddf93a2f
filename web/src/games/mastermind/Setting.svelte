<!-- The choosing of a code for the other seat. It is hidden as it is typed. -->
<script lang="ts">
  import type { Move, View } from "#rules/mastermind/game.ts";
  import * as t from "#text/mastermind-board";
  import WithNames from "#web/ui/WithNames.svelte";
  import Key from "../common/Key.svelte";
  import { nameOf } from "../common/seats.ts";
  import type { BoardProps } from "../game-ui.ts";
  import Entry from "./Entry.svelte";

  const props: Omit<BoardProps<View, Move>, "hint"> = $props();
  const { view, names, outcome, active, busy, play } = $derived(props);

  let shown = $state(false);

  const setter = $derived(nameOf(props, view.setter ?? 0));
  const breaker = $derived(nameOf(props, view.breaker));
</script>

<div class="heading">
  <h2>
    {#if active}
      <WithNames text={t.setCodeFor({ name: breaker })} {names} />
    {:else}
      <WithNames text={outcome ? t.noCodeSet() : t.isSetting({ name: setter })} {names} />
    {/if}
  </h2>
  {#if !outcome}<p class="small">
      <WithNames text={t.breakerGets({ name: breaker, count: view.options.maxGuesses })} {names} />
    </p>{/if}
</div>
{#if active}
  <Entry
    options={view.options}
    hidden={!shown}
    tip={null}
    {busy}
    kept={props.draft}
    onsend={(code) => play({ type: "set-code", code })}
  >
    <div class="peek">
      <Key onclick={() => (shown = !shown)}>{shown ? t.hideCode() : t.showCode()}</Key>
    </div>
  </Entry>
{/if}

<style>
  .heading:only-child {
    height: 100%;
  }

  .heading {
    display: grid;
    align-content: center;
    gap: var(--space-2);
    padding: var(--space-5) var(--space-2);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .peek {
    margin-top: var(--space-3);
    font-size: var(--text-s);
    text-align: center;
  }
</style>
