<script lang="ts">
  import { grouped } from "#rules/text.ts";
  import * as common from "#text/common";
  import * as t from "#text/leaderboard-page";
  import { playersText } from "#web/platform/format/numbers.ts";
  import { figureOf, type Board } from "#web/standings/boards.ts";
  import { isInBand, type Standings } from "#web/standings/standings.ts";

  const { board, standings }: { board: Board; standings: Standings } = $props();

  const bands = $derived(
    standings.distribution.map((band) => {
      const [from, to] = [figureOf(board, band.from), figureOf(board, band.to)];
      const isOwn = standings.own !== null && isInBand(band, standings.own.score);
      return {
        ...band,
        range: from === to ? from : t.range({ from, to }),
        ends: [from, to],
        isOwn,
      };
    }),
  );
  const most = $derived(Math.max(...bands.map(({ players }) => players), 1));
  const summary = $derived.by(() => {
    const commonest = bands.find(({ players }) => players === most);
    const own = bands.find(({ isOwn }) => isOwn);
    const overview = t.chartSummary({ range: commonest?.range ?? "" });
    return own ? `${overview} ${t.ownBand({ range: own.range })}` : overview;
  });
</script>

<figure>
  <div class="bars" role="img" aria-label={summary}>
    {#each bands as { from, players, range, isOwn } (from)}
      <span
        class={["bar", { own: isOwn, some: players > 0 }]}
        style:height="{(100 * players) / most}%"
        title={t.band({ range, players: playersText(players) })}
      >
        {#if isOwn}<span class="pin">{common.you()}</span>{/if}
      </span>
    {/each}
  </div>
  <figcaption class="small muted numeric">
    <span aria-hidden="true">{bands[0]?.ends[0]}</span>
    <span>{t.better({ better: standings.better })}</span>
    <span aria-hidden="true">{bands.at(-1)?.ends[1]}</span>
  </figcaption>
</figure>

<details>
  <summary class="disclosure small">{t.showTable()}</summary>
  <table class="table small numeric">
    <caption class="visually-hidden">{t.playersByScore()}</caption>
    <thead>
      <tr><th scope="col">{board.measure.heading()}</th><th scope="col">{t.players()}</th></tr>
    </thead>
    <tbody>
      {#each bands as { from, players, range, isOwn } (from)}
        <tr class={{ mine: isOwn }}>
          <th scope="row">{range}</th>
          <td>{isOwn ? t.includingYou({ count: players }) : grouped(players)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</details>

<style>
  .bars {
    display: flex;
    align-items: flex-end;
    justify-content: center;
    gap: 2px;
    height: 6.5rem;
    padding-top: 1.5rem;
    border-bottom: 1px solid var(--line-strong);
  }

  .bar {
    position: relative;
    flex: 1;
    max-width: 4rem;
    border-radius: 3px 3px 0 0;
    background: var(--line-strong);
    forced-color-adjust: none;
  }

  .some {
    min-height: 3px;
  }

  .own {
    background: var(--accent);
  }

  .pin {
    position: absolute;
    bottom: 100%;
    left: 50%;
    z-index: 1;
    margin-bottom: 0.3rem;
    padding: 0 0.4rem;
    border-radius: 1rem;
    background: inherit;
    box-shadow: 0 0 0 2px var(--surface);
    color: var(--on-accent);
    font-size: 0.75rem;
    font-weight: 700;
    translate: -50%;
  }

  .pin::after {
    content: "";
    position: absolute;
    inset: 100% calc(50% - 4px) -4px;
    background: inherit;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }

  figcaption {
    display: flex;
    justify-content: space-between;
    padding-top: var(--space-1);
  }

  tbody th {
    font-weight: inherit;
  }

  .mine {
    background: var(--accent-soft);
    font-weight: 700;
  }

  @media (forced-colors: active) {
    .bar {
      background: CanvasText;
    }

    .own {
      background: Highlight;
    }

    .pin {
      box-shadow: 0 0 0 2px Canvas;
      color: HighlightText;
    }
  }
</style>
