<script lang="ts">
  import type { Contender, Party, PartyRound } from "#api";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as partyText from "#text/party";
  import * as t from "#text/party-screen";
  import { failureAt } from "#web/standings/score-phrase.ts";
  import Lazy from "#web/ui/Lazy.svelte";
  import { effortText, labelsOf, opponentOf, playsBot } from "../standing.ts";
  import NameColumns from "./NameColumns.svelte";

  const { party, round }: { party: Party; round: PartyRound } = $props();

  /** Past this many there is no room for a score's unit. */
  const MOST_WITH_UNITS = 10;

  const { contenders, tables, isOver, format } = $derived(round);
  const labels = $derived(labelsOf(party));
  const playing = $derived(contenders.filter(({ isDone }) => !isDone));
  /** The leading table that is still being played. */
  const featured = $derived(isOver ? undefined : tables[playing[0]?.table ?? -1]?.matchId);

  const title = $derived(
    isOver
      ? GAME_TITLES[round.game]
      : partyText.finishedCount({
          done: contenders.length - playing.length,
          total: contenders.length,
        }),
  );
  const rows = $derived(
    contenders.map((contender) => ({
      id: contender.player.id,
      name: labels.get(contender.player.id) ?? "",
      rank: contender.result?.place,
      note: contender.isDone && !isOver ? "✓" : "",
      value: valueOf(contender),
      progress: isOver ? null : contender.progress,
    })),
  );

  const pairs = $derived(
    playing
      .filter(({ table }, index) => table !== playing[index - 1]?.table)
      .map((first) => ({
        id: first.player.id,
        name: pairingOf(first),
      })),
  );

  function pairingOf(contender: Contender): string {
    const name = labels.get(contender.player.id) ?? "";
    if (playsBot(round, contender)) return t.versusBot({ name });
    return t.versus({ name, opponent: opponentOf(party, contender) ?? "…" });
  }

  function valueOf(contender: Contender): string {
    const hasRoom = contenders.length <= MOST_WITH_UNITS;
    const { score } = contender;
    if (hasRoom) return effortText(round, contender);
    return score !== null && failureAt(round, score) ? "–" : String(score ?? "");
  }
</script>

{#if featured}
  <div class={{ pairs: format === "pairs" && tables.length > 1 }}>
    {#key featured}
      <Lazy load={() => import("./LiveTable.svelte")} matchId={featured} />
    {/key}
    {#if tables.length > 1}<NameColumns title={t.stillPlaying()} rows={pairs} most={1} />{/if}
  </div>
{:else}
  <NameColumns {title} {rows} most={4} />
{/if}

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1rem;
  }

  .pairs {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
</style>
