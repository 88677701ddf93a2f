<script lang="ts">
  import { untrack } from "svelte";
  import type { GameId } from "#rules";
  import { itemAt } from "#rules/lists.ts";
  import { parseOptions } from "#rules/match/options.ts";
  import { GAMES } from "#rules/registry.ts";
  import { unwrap } from "#rules/result.ts";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/party-host";
  import { cardOf } from "#web/games/cards.ts";
  import GameChoice from "#web/games/GameChoice.svelte";
  import { optionsFormOf } from "#web/games/options.ts";
  import { api } from "#web/platform/api.ts";
  import { durationText } from "#web/platform/format/durations.ts";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Segmented from "#web/ui/Segmented.svelte";
  import Select from "#web/ui/Select.svelte";
  import type { PartyProps } from "./props.ts";

  const { party, onchange }: PartyProps = $props();

  const NO_CLOCK = 0;
  const CLOCKS = [NO_CLOCK, 15, 30, 60, 120].map((value) => ({
    value,
    label: value === NO_CLOCK ? t.noClock() : t.perMove({ time: durationText(value) }),
  }));
  const WAYS = [
    { value: false, label: t.sideBySide() },
    { value: true, label: t.atOneTable() },
  ];

  const last = untrack(() => party.round);
  let game = $state<GameId>(last?.game ?? itemAt(GAME_IDS, 0));
  let clock = $state(last?.secondsPerStep ?? NO_CLOCK);
  let wantsTable = $state(last?.format === "table");

  const here = $derived(party.members.filter(({ away }) => !away).length);
  const { min, max } = $derived(GAMES[game].seats);
  const isInPairs = $derived(min > 1);
  const fitsTable = $derived(!isInPairs && here > 1 && here <= max);
  const together = $derived(fitsTable && wantsTable);
  const suggested = $derived({ ...GAMES[game].partyOptions, ...cardOf(game).localOptions?.() });
  let options = $derived(unwrap(parseOptions(game, suggested)));

  const Options = $derived(optionsFormOf(game));

  const start = action(async () => {
    const request = { game, options, together, secondsPerStep: clock || undefined };
    onchange(await api.startPartyGame(party.id, request));
  });
</script>

<form class="stack" onsubmit={submitTo(start)}>
  <GameChoice bind:game />
  <div class="field">
    {#if fitsTable}<Segmented
        label={t.how()}
        hideLabel
        options={WAYS}
        bind:value={wantsTable}
      />{/if}
    <p class="small muted">
      {#if isInPairs}{t.aboutPairs()}
      {:else if together}{t.aboutTable()}
      {:else}{t.aboutDeal()}{/if}
    </p>
  </div>
  <Select label={t.clock()} options={CLOCKS} bind:value={clock} />
  {#if Options && !isInPairs}
    <details>
      <summary class="disclosure">{t.options()}</summary>
      <div class="stack"><Options bind:options seatCount={together ? here : 1} /></div>
    </details>
  {/if}
  <Button type="submit" variant="primary" size="large" icon="play" busy={start.busy}>
    {t.start({ game: GAME_TITLES[game] })}
  </Button>
  <p class="small muted here" role="status">{t.playersIn({ count: here })}</p>
  <FieldError error={start.error} />
</form>

<style>
  .here {
    text-align: center;
  }
</style>
