<script lang="ts">
  import { untrack } from "svelte";
  import { QUICK_MATCH } from "#api/limits.ts";
  import type { GameId } from "#rules";
  import * as t from "#text/set-up";
  import OptionsNote from "#web/games/common/OptionsNote.svelte";
  import { findOpponent, hasLiveSearch, watchWaiting } from "#web/games/opponents.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";

  const { game }: { game: GameId } = $props();

  const news = watchWaiting(untrack(() => game));
  const search = action(() => findOpponent(game));
</script>

<div class="row">
  <div class="terms">
    <p class="small">
      {#if hasLiveSearch(game)}
        <b>{(!news.isOffer && news.text) || t.playStranger()}</b><br />
        {t.liveTerms({ seconds: QUICK_MATCH.secondsPerStep, hasOffer: news.isOffer })}
      {:else}
        <b>{news.isOffer ? t.offerIsOpen() : t.playStranger()}</b><br />
        {t.dayAMove()}
      {/if}
    </p>
    <OptionsNote {game} />
  </div>
  <Button busy={search.busy} onclick={() => search.run()}>{t.findOpponent()}</Button>
  <FieldError error={search.error} />
</div>

<style>
  .row {
    padding: var(--space-3) clamp(var(--space-3), 3vw, var(--space-5));
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--accent-soft);
  }

  .terms {
    flex: 1 1 7rem;
  }
</style>
