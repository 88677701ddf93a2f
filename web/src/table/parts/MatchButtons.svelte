<script lang="ts">
  import { whyMatchIsUnranked } from "#api/matches/unranked.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/table";
  import { api } from "#web/platform/api.ts";
  import { seatNames } from "#web/play/match-text.ts";
  import Button from "#web/ui/Button.svelte";
  import Confirm from "#web/ui/Confirm.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import WithNames from "#web/ui/WithNames.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import { isOneDevice } from "../seating.ts";
  import { resignationText } from "../wording.ts";
  import SoundSwitch from "./SoundSwitch.svelte";

  interface Props {
    live: LiveMatch;
    /** The name of the seat that could resign, if there is one. */
    resigner: string | undefined;
  }

  const { live, resigner }: Props = $props();

  const { match } = $derived(live.playback);

  const names = $derived(seatNames(match.seats));
  let showsRules = $state(false);
  let asking = $state<"resign" | "leave">();

  $effect(() => {
    if (resigner === undefined) asking = undefined;
  });
</script>

<div class="tools">
  <Button variant="quiet" icon="help" onclick={() => (showsRules = true)}>
    <span>{t.rules()}</span>
  </Button>
  <SoundSwitch><span>{t.sound()}</span></SoundSwitch>
  {#if resigner !== undefined}
    <Button
      variant="quiet"
      icon="flag"
      onclick={() => (asking = match.mayCallOff ? "leave" : "resign")}
    >
      <span>{match.mayCallOff ? t.leave() : t.resign()}</span>
    </Button>
  {/if}
</div>

<Dialog bind:open={showsRules} title={t.howToPlay({ title: GAME_TITLES[match.game] })}>
  <div class="prose">
    <Lazy load={live.ui.loadRules} />
  </div>
  <p class="small muted">{whyMatchIsUnranked(match) ?? t.isRanked()}</p>
</Dialog>

<Confirm
  bind:open={() => asking === "resign", () => (asking = undefined)}
  title={isOneDevice(match) ? t.resignFor({ name: resigner ?? "" }) : t.resignThisGame()}
  {names}
  confirmLabel={t.resign()}
  cancelLabel={t.keepPlaying()}
  danger
  onconfirm={() => live.resign()}
>
  <p><WithNames text={resignationText(match)} {names} /></p>
</Confirm>

<Confirm
  bind:open={() => asking === "leave", () => (asking = undefined)}
  title={t.callOffQuestion()}
  confirmLabel={t.callOff()}
  cancelLabel={t.keepWaiting()}
  onconfirm={async () => live.accept(await api.leave(match.id))}
>
  <p>{t.nobodyHasPlayed()}</p>
</Confirm>

<style>
  .tools {
    display: flex;
    margin-inline: calc(-1 * var(--space-2));
  }

  .tools > :global(.button.quiet) {
    gap: 0.375rem;
    padding-inline: var(--space-2);
  }

  span {
    font-size: var(--text-s);
  }

  @media (width < 56rem) {
    .tools > :global(.button.quiet) {
      flex-direction: column;
      gap: 1px;
      padding: 0 var(--space-1);
    }

    span {
      font-size: 0.6875rem;
    }
  }
</style>
