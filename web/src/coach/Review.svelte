<script lang="ts">
  import { untrack } from "svelte";
  import type { Decision, Hint } from "#engines";
  import { withScoreToBeat } from "#engines/score-to-beat.ts";
  import type { MatchRecord, Seat } from "#rules";
  import * as t from "#text/coach";
  import * as common from "#text/common";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { startFromPosition } from "#web/play/practice-from.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Loaded from "#web/ui/Loaded.svelte";
  import Select from "#web/ui/Select.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import { Analyst } from "./analyst.ts";
  import type { CoachUi } from "./coach-ui.ts";
  import { coach, type Coaching, type Played } from "./coaching.svelte.ts";
  import type { Actions } from "./DecisionCard.svelte";
  import Findings from "./Findings.svelte";

  interface Props {
    match: Played;
    record: MatchRecord;
    names: readonly string[];
    /** Whose play is reviewed at first. */
    seat: Seat;
    /** The reader's own seat, if they have exactly one. */
    me: Seat | null;
    loadUi: (game: string) => Promise<CoachUi>;
    viewAt: (movesPlayed: number, seat: Seat) => object;
    /** Called at once, and again when the best move there is known. */
    onshow: (movesPlayed: number, seat: Seat, hint?: Hint) => void;
  }

  const { match, record, names, seat: firstSeat, me, loadUi, viewAt, onshow }: Props = $props();

  /** Stands in for a person in a game that is tried again. */
  const STAND_IN = "hard";

  const id = $props.id();
  const analyst = new Analyst();
  let seat = $derived(firstSeat);
  let coaching = $state.raw<Coaching>();
  const progress = $derived(coaching?.progress);

  const found = resource(async () => {
    const wanted = seat;
    const asked = untrack(() => coach(match, record, wanted));
    coaching = asked;
    const [review, ui] = await Promise.all([asked.review, loadUi(record.game)]);
    announce(`${t.ready()} ${review.summary}`);
    return { review, actions: actionsWith(ui) };
  });

  $effect(() => () => analyst.dismiss());

  const viewBefore = (index: number): object => withScoreToBeat(viewAt(index, seat), record.toBeat);

  /** Below a board it would be out of sight, so it comes up the screen. */
  function arrive(heading: HTMLElement): void {
    heading.focus({ preventScroll: true });
    if (heading.getBoundingClientRect().top > innerHeight / 2) heading.scrollIntoView();
  }

  async function show(decision: Decision, ui: CoachUi): Promise<void> {
    const { index } = decision;
    onshow(index, seat);
    // The position is worth seeing even if the advice can't be had.
    const hint = await analyst
      .ask("hint", record.game, viewBefore(index), seat)
      .catch(() => undefined);
    if (hint) onshow(index, seat, { ...hint, text: ui.answerText?.(decision) ?? hint.text });
  }

  function actionsWith(ui: CoachUi): Actions {
    return {
      Moment: ui.Moment,
      show: (decision) => void show(decision, ui),
      retry: ({ index }) => startFromPosition({ record, moves: index, seat, level: STAND_IN }),
      toolPath: ({ index }) => `/tools/${record.game}${ui.toolQuery(viewBefore(index))}`,
    };
  }
</script>

<section class="stack" aria-labelledby={id} data-review={found.value ? "ready" : "working"}>
  <div class="heading">
    <h2 {id} tabindex="-1" {@attach arrive}>{common.review()}</h2>
    {#if names.length > 1}
      <Select
        label={t.whosePlay()}
        hideLabel
        options={names.map((label, value) => ({ value, label, isName: true }))}
        bind:value={seat}
      />
    {/if}
  </div>
  {#if seat !== me}
    <p class="small muted">
      <Sentence of={t.anotherSeat({ name: names[seat] ?? "" })}>
        {#snippet who(name)}<bdi translate="no">{name}</bdi>{/snippet}
      </Sentence>
    </p>
  {/if}
  {#if match.givenMoves}
    <p class="small muted">
      {t.triedAgain()}
    </p>
  {/if}
  <Loaded of={found}>
    {#snippet loading()}
      <label class="card working">
        {progress === undefined ? t.fetchingEngine() : t.weighingEach()}
        <progress value={progress ?? 0}></progress>
      </label>
    {/snippet}
    {#snippet children({ review, actions })}
      <Findings {review} {actions} />
    {/snippet}
  </Loaded>
</section>

<style>
  section {
    container-type: inline-size;
    min-height: 80svh;
  }

  h2 {
    scroll-margin-top: 20svh;
  }

  .heading {
    display: grid;
    grid-template-columns: 1fr minmax(0, auto);
    align-items: center;
    gap: var(--space-4);
  }

  .working {
    display: grid;
    place-content: center stretch;
    gap: var(--space-3);
    min-height: 10rem;
    color: var(--ink-soft);
    text-align: center;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
