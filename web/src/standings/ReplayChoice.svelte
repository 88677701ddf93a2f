<!-- An overall score comes from several games. This leads to each of them. -->
<script lang="ts">
  import type { Period, Player } from "#api";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import * as common from "#text/common";
  import * as t from "#text/standings";
  import { api } from "#web/platform/api.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { asAnyone } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import Loaded from "#web/ui/Loaded.svelte";
  import { findBoard, replayPath } from "./boards.ts";

  interface Props {
    player: Player;
    period: Period;
    onclose: () => void;
  }

  const { player, period, onclose }: Props = $props();

  const placings = resource(() =>
    asAnyone(() => Promise.all(GAME_IDS.map((game) => api.placing(game, period, player.id)))),
  );
</script>

<Dialog open title={t.gamesOf({ name: player.name })} names={[player.name]} {onclose}>
  <Loaded of={placings} rows={GAME_IDS.length}>
    {#snippet children(found)}
      <ul>
        {#each GAME_IDS as game, index (game)}
          {const entry = $derived(found[index]?.entry)}
          <li data-game={game}>
            <span>
              <b>{GAME_TITLES[game]}</b>
              <span class="small muted">
                {entry ? findBoard(game, period)?.measure.phrase(entry.score) : t.notPlayed()}
              </span>
            </span>
            {#if entry}
              <Button
                size="small"
                icon="play"
                href={replayPath(entry)}
                aria-label={t.replayOf({ game: GAME_TITLES[game] })}
              >
                {common.replay()}
              </Button>
            {/if}
          </li>
        {/each}
      </ul>
    {/snippet}
  </Loaded>
  {#if period.includes("week")}<p class="small muted">
      {t.latestOfWeek()}
    </p>{/if}
</Dialog>

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 3.5rem;
    border-bottom: 1px solid var(--line);
  }

  b {
    display: block;
    color: var(--accent);
  }
</style>
