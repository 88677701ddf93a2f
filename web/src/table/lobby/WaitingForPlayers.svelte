<script lang="ts">
  import type { Match } from "#api";
  import { BOT_LEVELS, type BotLevel } from "#rules/bots.ts";
  import { capitalised } from "#rules/text.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import PushOffer from "#web/session/push/PushOffer.svelte";
  import Button from "#web/ui/Button.svelte";
  import Confirm from "#web/ui/Confirm.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Invite from "#web/ui/Invite.svelte";
  import Segmented from "#web/ui/Segmented.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import Seats from "./Seats.svelte";

  const { live }: { live: LiveMatch } = $props();

  const LEVELS = BOT_LEVELS.map((value) => ({ value, label: capitalised(value) }));

  const { id, game, origin, isHost, seats }: Match = $derived(live.playback.match);
  const present = $derived(seats.filter(({ kind }) => kind !== "open").length);

  let asksToCancel = $state(false);
  let seatForBot = $state<number | null>(null);
  let level = $state<BotLevel>("medium");

  const start = action(async () => live.accept(await api.start(id)));
  const leave = action(async () => live.accept(await api.leave(id)));

  async function seatBot(): Promise<void> {
    if (seatForBot !== null) live.accept(await api.seatBot(id, seatForBot, level));
  }
</script>

{#if origin !== "rematch"}
  <Invite url="{location.origin}/match/{id}?game={game}" title="Play {GAME_TITLES[game]} with me" />
{/if}

<div class="stack seats">
  <Seats {live}>
    {#snippet offer(seat)}
      {#if isHost}
        <Button
          size="small"
          icon="bot"
          aria-label="Give to a bot: seat {seat + 1}"
          onclick={() => (seatForBot = seat)}
        >
          Give to a bot
        </Button>
      {/if}
    {/snippet}
  </Seats>
  <p class="small muted">The game starts as soon as every seat is taken.</p>
</div>

<PushOffer label="Tell me when it starts" />

{#if isHost}
  <div class="row">
    {#if present > 1}
      <Button busy={start.busy} icon="play" onclick={() => start.run()}>
        Start with {present} players
      </Button>
    {/if}
    <Button onclick={() => (asksToCancel = true)}>Cancel the game</Button>
  </div>
  <FieldError error={start.error} />
{:else}
  <Button busy={leave.busy} onclick={() => leave.run()}>Give up my seat</Button>
  <FieldError error={leave.error} />
{/if}

<Confirm
  bind:open={() => seatForBot !== null, () => (seatForBot = null)}
  title="Give this seat to a bot"
  confirmLabel="Seat the bot"
  onconfirm={seatBot}
>
  <Segmented label="Level" options={LEVELS} bind:value={level} />
</Confirm>

<Confirm
  bind:open={asksToCancel}
  title="Cancel this game?"
  confirmLabel="Cancel the game"
  cancelLabel="Keep waiting"
  danger
  onconfirm={async () => live.accept(await api.cancel(id))}
>
  <p>
    {origin === "rematch" ? "The offer is withdrawn." : "The link will stop working for everyone."}
  </p>
</Confirm>

<style>
  .seats {
    --gap: var(--space-2);
  }

  .row > :global(*) {
    flex: 1 1 auto;
  }
</style>
