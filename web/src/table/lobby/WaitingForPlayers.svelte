<script lang="ts">
  import type { Match } from "#api";
  import { BOT_LEVELS, type BotLevel } from "#rules/bots.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as common from "#text/common";
  import * as t from "#text/lobby";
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

  const LEVELS = BOT_LEVELS.map((value) => ({ value, label: common.botLevel({ level: value }) }));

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
  <Invite
    url="{location.origin}/match/{id}?game={game}"
    title={t.playWithMe({ title: GAME_TITLES[game] })}
  />
{/if}

<div class="stack seats">
  <Seats {live}>
    {#snippet offer(seat)}
      {#if isHost}
        <Button
          size="small"
          icon="bot"
          aria-label={t.giveSeatToBot({ seat: seat + 1 })}
          onclick={() => (seatForBot = seat)}
        >
          {t.giveToBot()}
        </Button>
      {/if}
    {/snippet}
  </Seats>
  <p class="small muted">{t.startsWhenFull()}</p>
</div>

<PushOffer label={t.tellWhenStarts()} />

{#if isHost}
  <div class="row">
    {#if present > 1}
      <Button busy={start.busy} icon="play" onclick={() => start.run()}>
        {t.startWith({ count: present })}
      </Button>
    {/if}
    <Button onclick={() => (asksToCancel = true)}>{t.cancelGame()}</Button>
  </div>
  <FieldError error={start.error} />
{:else}
  <Button busy={leave.busy} onclick={() => leave.run()}>{t.giveUpSeat()}</Button>
  <FieldError error={leave.error} />
{/if}

<Confirm
  bind:open={() => seatForBot !== null, () => (seatForBot = null)}
  title={t.botDialogTitle()}
  confirmLabel={t.seatBot()}
  onconfirm={seatBot}
>
  <Segmented label={t.level()} options={LEVELS} bind:value={level} />
</Confirm>

<Confirm
  bind:open={asksToCancel}
  title={t.cancelQuestion()}
  confirmLabel={t.cancelGame()}
  cancelLabel={t.keepWaiting()}
  danger
  onconfirm={async () => live.accept(await api.cancel(id))}
>
  <p>
    {origin === "rematch" ? t.offerWithdrawn() : t.linkWillStop()}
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
