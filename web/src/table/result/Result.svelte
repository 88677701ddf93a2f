<script lang="ts">
  import { tick, untrack } from "svelte";
  import { page } from "$app/state";
  import * as t from "#text/result";
  import WithMeanings from "#web/coach/meanings/WithMeanings.svelte";
  import type { Position } from "#web/games/game-ui.ts";
  import Button from "#web/ui/Button.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import { ownSeat } from "../seating.ts";
  import { departureText } from "../wording.ts";
  import PlayAgain from "./PlayAgain.svelte";
  import ReviewLinks from "./ReviewLinks.svelte";
  import ShareResult from "./ShareResult.svelte";

  interface Props {
    live: LiveMatch;
    position: Position;
    /** Whether the match ended while this page was open. */
    isFresh: boolean;
  }

  const { live, position, isFresh }: Props = $props();

  const { match } = $derived(live.playback);
  const summary = $derived.by(() => {
    const own = live.ui.summary?.(position);
    return { ...own, text: [departureText(position, ownSeat(match)), own?.text].join(" ").trim() };
  });

  let open = $state(untrack(() => isFresh && match.seat !== null));
  let panel: HTMLElement | null;

  // Going on to the review or the replay puts the dialog away.
  $effect(() => {
    void page.url.searchParams;
    return () => (open = false);
  });

  /** The control that made the last move may be gone, so the focus goes to the next step. */
  async function close(): Promise<void> {
    open = false;
    await tick();
    panel?.querySelector<HTMLElement>(":is(a, button):not(p *)")?.focus({ preventScroll: true });
  }
</script>

<section class="stack" aria-label={t.result()} bind:this={panel}>
  {#if summary.text}<p>
      <WithMeanings text={summary.text} words={summary.words} names={position.names} />
    </p>{/if}
  <PlayAgain {live} />
  <ShareResult {live} />
  <ReviewLinks id={match.id} />
  {#if match.seat !== null}
    <Button
      variant="quiet"
      icon={live.ui.isUnearned?.(position.view) ? "flag" : "trophy"}
      onclick={() => (open = true)}
    >
      {t.showResult()}
    </Button>
  {/if}
</section>

{#if open}
  <Lazy
    load={() => import("./ResultDialog.svelte")}
    {live}
    {position}
    {summary}
    {isFresh}
    onclose={close}
  />
{/if}

<style>
  section {
    --gap: 0.625rem;
  }

  p {
    margin-bottom: var(--space-1);

    @media (width < 56rem) {
      text-align: center;
    }
  }
</style>
