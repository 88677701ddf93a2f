<script lang="ts">
  import { tick } from "svelte";
  import { BOT_LEVELS, botName } from "#rules/bots.ts";
  import { defaultName } from "#rules/text.ts";
  import * as t from "#text/set-up";
  import type { GameUi } from "#web/games/game-ui.ts";
  import {
    canRemove,
    isBot,
    peopleHere,
    seatsFor,
    wayOf,
    WAYS,
    type Occupant,
    type SeatDraft,
    type Way,
  } from "#web/play/seat-drafts.ts";
  import Button from "#web/ui/Button.svelte";
  import SeatMark from "#web/ui/SeatMark.svelte";
  import Segmented from "#web/ui/Segmented.svelte";
  import Select from "#web/ui/Select.svelte";
  import TextField from "#web/ui/TextField.svelte";

  interface Props {
    ui: GameUi;
    limits: { min: number; max: number };
    seats: SeatDraft[];
    /** The player's name, which a lone seat at this device goes by. */
    ownName: string;
    /** By seat. */
    errors: (string | null)[];
  }

  let {
    ui,
    limits,
    seats = $bindable(),
    ownName = $bindable(),
    errors = $bindable(),
  }: Props = $props();

  const LEVELS = BOT_LEVELS.map((value) => ({ value, label: botName(value) }));

  const ABOUT: Record<Exclude<Occupant, "me">, () => string> = {
    open: t.aboutOpen,
    beginner: t.aboutBeginner,
    easy: t.aboutEasy,
    medium: t.aboutMedium,
    hard: t.aboutHard,
    perfect: t.aboutPerfect,
  };

  const Mark = $derived(ui.Mark ?? SeatMark);
  const ways = $derived(
    (Object.keys(WAYS) as Way[])
      .filter((way) => way !== "solo" || limits.min === 1)
      .map((value) => ({ value, label: WAYS[value].label() })),
  );
  const way = $derived(wayOf(seats));
  const lastBot = $derived(seats.findLast(isBot)?.occupant);
  let list: HTMLElement | null;

  function setSeats(next: SeatDraft[]): void {
    [seats, errors] = [next, []];
  }

  /** The button that was pressed may go with the change, so focus moves to the last seat. */
  async function resize(next: SeatDraft[]): Promise<void> {
    setSeats(next);
    await tick();
    const last = list?.lastElementChild;
    (last?.querySelector<HTMLElement>("select, input, button") ?? list)?.focus();
  }

  function add(occupant: Occupant): void {
    void resize([...seats, { occupant, name: "" }]);
  }
</script>

<Segmented
  label={t.whoPlays()}
  options={ways}
  bind:value={() => way, (chosen) => setSeats(seatsFor(chosen, ui.roles?.host))}
/>

<ol class="stack" tabindex="-1" bind:this={list}>
  {#each seats as draft, seat (draft)}
    {const player = $derived(defaultName(seat))}
    <li>
      {#if ui.roles && seats.length === 2}<p class="role field-label">
          {ui.roles.labels[seat]?.()}
        </p>{/if}
      {#if seats.length > 1}<span class="mark"><Mark {seat} /></span>{/if}
      {#if isBot(draft)}
        <div class="level">
          <Select label={player} hideLabel options={LEVELS} bind:value={draft.occupant} />
        </div>
      {/if}
      <div class="detail">
        {#if draft.occupant !== "me"}
          <p class="small muted">{ABOUT[draft.occupant]()}</p>
        {:else if peopleHere(seats) === 1}
          <TextField
            label={t.yourName()}
            hideLabel={seats.length > 1}
            placeholder={seats.length > 1 ? t.yourName() : t.leaveEmpty()}
            autocomplete="nickname"
            dir="auto"
            bind:value={ownName}
            error={errors[seat]}
          />
        {:else}
          <TextField
            label={t.nameOfPlayer({ number: seat + 1 })}
            hideLabel
            placeholder={player}
            dir="auto"
            keepsDraft={false}
            bind:value={draft.name}
            error={errors[seat]}
          />
        {/if}
      </div>
      {#if canRemove(seats, seat)}
        <Button
          variant="quiet"
          size="small"
          icon="close"
          aria-label={t.removePlayer({ number: seat + 1 })}
          onclick={() => resize(seats.toSpliced(seat, 1))}
        />
      {/if}
    </li>
  {/each}
</ol>

{#if ui.perfectBotNote && seats.some(({ occupant }) => occupant === "perfect")}
  <p class="small muted">{ui.perfectBotNote()}</p>
{/if}

{#if seats.length > 1}
  <div class="row">
    {#if seats.length < limits.max}
      {#if way !== "bot"}
        <Button size="small" icon="plus" onclick={() => add(way === "here" ? "me" : "open")}>
          {t.addPlayer()}
        </Button>
      {/if}
      <Button size="small" icon="bot" onclick={() => add(lastBot ?? WAYS.bot.rival)}>
        {t.addBot()}
      </Button>
    {/if}
    <Button
      size="small"
      icon="repeat"
      onclick={() => setSeats([...seats.slice(1), ...seats.slice(0, 1)])}
    >
      {seats.length === 2 ? t.swapSeats() : t.changeOrder()}
    </Button>
  </div>
{/if}

<style>
  ol {
    --gap: var(--space-2);
    outline: none;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-1) 0.375rem;
  }

  li > :global(.button) {
    margin: var(--space-1) -0.375rem 0;
  }

  .role {
    width: 100%;
  }

  .mark,
  .detail p {
    display: grid;
    align-items: center;
    min-height: var(--tap);
    line-height: 1.15;
  }

  .level {
    flex: 0 1 clamp(9.75rem, 35%, 11.5rem);
  }

  .detail {
    flex: 1 1 0;
    min-width: 0;
  }

  /* With a remove button too, the narrowest screens need a second line. */
  @media (width < 22.5rem) {
    li:has(> .level):has(> :global(.button)) {
      .level {
        flex-grow: 1;
      }

      .detail {
        flex-basis: 100%;
        order: 1;
        padding-inline: 1.375rem 1.875rem;
      }

      .detail p {
        min-height: 0;
      }
    }
  }

  .detail p {
    padding-inline-start: var(--space-1);
  }
</style>
