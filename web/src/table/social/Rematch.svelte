<!-- The way on from a game with people at a distance, for its players and its spectators. -->
<script lang="ts">
  import { ApiError } from "#api/transport.ts";
  import { headToHead, rematchAsker, rematchText } from "#messages/match.ts";
  import * as t from "#text/table";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { seatNames } from "#web/play/match-text.ts";
  import { openMatch } from "#web/play/start.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import WithNames from "#web/ui/WithNames.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";

  const { live, autofocus }: { live: LiveMatch; autofocus?: true | undefined } = $props();

  const { match } = $derived(live.playback);
  const { sequel, rematch, seats, seat } = $derived(match);
  const names = $derived(seatNames(seats));
  const news = $derived(rematchText(match, names));
  const isOfferedToMe = $derived(sequel?.state === "offered" && rematchAsker(match) !== undefined);
  const label = $derived.by(() => {
    if (isOfferedToMe) return t.acceptRematch();
    return rematch ? t.goToRematch() : t.rematch();
  });

  /** An offer that has just lapsed is shown to have, and is not made anew. */
  const answer = action(async (send: () => Promise<unknown>) => {
    try {
      await send();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "match-over")) throw error;
      await live.refresh();
    }
  });

  async function goOn(): Promise<void> {
    await openMatch(await (rematch ? api.join(rematch.id) : live.referee.rematch(match.id)));
  }

  async function decline(): Promise<void> {
    if (rematch) await api.leave(rematch.id);
    await live.refresh();
  }
</script>

{#if match.series}<p class="display"><WithNames text={headToHead(match, names)} {names} /></p>{/if}
{#if news}<p class="news"><WithNames text={news} {names} /></p>{/if}
{#if seat === null || (sequel?.state === "playing" && !rematch)}
  {#if sequel}
    <Button variant="primary" icon="eye" href="/match/{sequel.id}">{t.watchRematch()}</Button>
  {/if}
{:else}
  <Button
    variant="primary"
    size="large"
    icon="repeat"
    busy={answer.busy}
    {autofocus}
    onclick={() => answer.run(goOn)}
  >
    {label}
  </Button>
  {#if isOfferedToMe}<Button onclick={() => answer.run(decline)}>{t.decline()}</Button>{/if}
  <FieldError error={answer.error} />
{/if}

<style>
  p {
    text-align: center;
  }

  .display {
    font-size: var(--text-l);
  }

  .news {
    color: var(--accent);
    font-weight: 600;
    animation: appear var(--slow) var(--ease);
  }
</style>
