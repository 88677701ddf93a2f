<script lang="ts">
  import { tick, untrack } from "svelte";
  import { building } from "$app/environment";
  import { page } from "$app/state";
  import { whyUnranked } from "#api/matches/ranked.ts";
  import { isAgainstBeginners } from "#api/matches/unranked.ts";
  import { parseName } from "#api/names.ts";
  import { ApiError } from "#api/transport.ts";
  import type { GameId } from "#rules";
  import { parseOptions } from "#rules/match/options.ts";
  import { GAMES } from "#rules/registry.ts";
  import { unwrap } from "#rules/result.ts";
  import * as t from "#text/set-up";
  import { cardOf } from "#web/games/cards.ts";
  import type { GameUi, OptionsForm } from "#web/games/game-ui.ts";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { pause } from "#web/platform/pause.svelte.ts";
  import { isWay, peopleHere, requestsFor, seatsFor, wayOf } from "#web/play/seat-drafts.ts";
  import { startMatch } from "#web/play/start.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import { keepDraft } from "#web/ui/drafts.ts";
  import FieldError from "#web/ui/FieldError.svelte";
  import Icon from "#web/ui/Icon.svelte";
  import Switch from "#web/ui/Switch.svelte";
  import ClockChoice from "./ClockChoice.svelte";
  import QuickMatch from "./QuickMatch.svelte";
  import SeatList from "./SeatList.svelte";

  const props: { game: GameId; ui: GameUi; Options: OptionsForm | undefined } = $props();
  const { game, ui, Options } = untrack(() => props);

  const rules = GAMES[game];
  const asked = building ? null : page.url.searchParams.get("way");
  const isPossible = isWay(asked) && (asked !== "solo" || rules.seats.min === 1);
  const usual = rules.seats.min === 1 ? "solo" : "bot";

  let seats = $state(seatsFor(isPossible ? asked : usual, ui.roles?.host));
  let ownName = $state(session.player?.name ?? "");
  let options = $state.raw(unwrap(parseOptions(game, cardOf(game).localOptions?.())));
  let clock = $state(0);
  let wantsHints = $state(false);
  let nameErrors = $state<(string | null)[]>([]);
  let optionsProblem: string | null = null;
  let form: HTMLFormElement | null;

  keepDraft("set-up", {
    read: () => ({ seats, options, clock, wantsHints }),
    write: (kept) => ({ seats, options, clock, wantsHints } = kept),
  });

  const isInvitation = $derived(wayOf(seats) === "online");
  const isOneDevice = $derived(peopleHere(seats) > 1);
  /** It has hints and Undo without being asked. */
  const isBeginnersGame = $derived(isAgainstBeginners(requestsFor(seats)));
  const offersPractice = $derived(!isInvitation && !isOneDevice && !isBeginnersGame);
  const request = $derived({
    game,
    options,
    seats: requestsFor(seats),
    practice: wantsHints && offersPractice,
    secondsPerStep: isOneDevice || clock === 0 ? undefined : clock,
  });
  const unranked = $derived.by(() => {
    if (isBeginnersGame) return t.againstBeginner();
    return whyUnranked(request) ?? (pause.isOn && !isInvitation ? t.unrankedInPause() : null);
  });

  const naming = action(() =>
    session.setNameIfGiven(ownName).catch((error: unknown) => {
      // Without the server the game is played here, and needs no name.
      if (isInvitation || !(error instanceof ApiError && error.isTransient)) throw error;
    }),
  );

  const start = action(async () => {
    if (optionsProblem) throw new Error(optionsProblem);
    if (await checkNames()) return startMatch(request);
    await tick();
    form?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  });

  async function checkNames(): Promise<boolean> {
    if (!isOneDevice) await naming.run();
    nameErrors = request.seats.map((seat) => {
      if (seat.kind !== "me") return null;
      if (seat.name === undefined) return naming.error;
      const name = parseName(seat.name);
      return name.ok ? null : name.refusal.detail;
    });
    return nameErrors.every((error) => error === null);
  }
</script>

<div class="stack">
  <QuickMatch {game} />
  <form class="card stack" aria-label={t.form()} onsubmit={submitTo(start)} bind:this={form}>
    <SeatList {ui} limits={rules.seats} bind:seats bind:ownName bind:errors={nameErrors} />

    <div class="stack options">
      {#if Options}<Options
          bind:options
          seatCount={seats.length}
          onproblem={(problem) => (optionsProblem = problem)}
        />{/if}
      {#if !isOneDevice}<ClockChoice bind:clock />{/if}
      {#if offersPractice}
        <Switch label={t.practice()} hint={t.aboutPractice()} bind:checked={wantsHints} />
      {/if}
    </div>

    <div class="go">
      <p class={["small", { muted: unranked }]} aria-live="polite">
        <Icon name={unranked ? "help" : "trophy"} />
        {unranked ?? t.counts()}
      </p>
      <Button type="submit" variant="primary" size="large" busy={start.busy}>
        {isInvitation ? t.createInvitation() : t.start()}
      </Button>
      <FieldError error={start.error} />
    </div>
  </form>
</div>

<style>
  form {
    --inset: clamp(var(--space-3), 3vw, var(--space-5));
    padding: var(--inset) var(--inset) 0;
  }

  .options {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  .options:not(:has(*)) {
    display: none;
  }

  .go {
    display: grid;
    gap: var(--space-2);
    margin-inline: calc(-1 * var(--inset));
    padding: var(--space-3) var(--inset) var(--space-4);
    border-top: 1px solid var(--line);
    border-radius: 0 0 var(--radius-l) var(--radius-l);
    background: var(--surface);

    /* Always in reach, where the screen is tall enough to spare the room. */
    @media (height >= 34rem) {
      position: sticky;
      bottom: 0;
      box-shadow: 0 -8px 12px -10px var(--shade);
    }
  }

  :global(html):has(.go) {
    scroll-padding-bottom: 8rem;
  }
</style>
