<script lang="ts">
  import type { Hint } from "#engines";
  import type { GameId, Seat } from "#rules";
  import * as common from "#text/common";
  import { messageOf } from "#web/platform/loading/faults.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import { Analyst } from "./analyst.ts";
  import { isInRankedPlay, RANKED_POSITION } from "./ranked-position.ts";

  interface Props {
    game: GameId;
    view: object;
    seat: Seat;
    disabled: boolean;
    onhint: (hint: Hint) => void;
  }

  const { game, view, seat, disabled, onhint }: Props = $props();

  const analyst = new Analyst();
  /** The view that was asked about. Once play has moved on, its answer is of no use. */
  let asked = $state.raw<object>();
  let failure = $state.raw<{ view: object; reason: string }>();

  $effect(() => () => analyst.dismiss());

  async function ask(): Promise<void> {
    const about = view;
    [asked, failure] = [about, undefined];
    try {
      if (await isInRankedPlay(game, about)) throw new Error(RANKED_POSITION());
      const hint = await analyst.ask("hint", game, about, seat);
      if (about === view) onhint(hint);
    } catch (error) {
      failure = { view: about, reason: messageOf(error) };
    }
    asked = undefined;
  }
</script>

<div class="hint">
  <Button size="small" icon="bulb" {disabled} busy={asked === view} onclick={ask}>
    {common.hint()}
  </Button>
  {#if failure?.view === view}
    <div class="failure card"><FieldError error={failure.reason} /></div>
  {/if}
</div>

<style>
  .hint {
    position: relative;
    flex: none;
  }

  .failure {
    position: absolute;
    z-index: 3;
    top: calc(100% + var(--space-2));
    right: 0;
    width: 17rem;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-m);
    pointer-events: none;
  }
</style>
