<script lang="ts">
  import { GRADES } from "#engines/puzzle.ts";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import { address } from "#web/platform/addresses/address.svelte.ts";
  import Page from "#web/ui/Page.svelte";
  import Select from "#web/ui/Select.svelte";
  import Series from "./Series.svelte";

  const GAMES = GAME_IDS.map((value) => ({ value, label: GAME_TITLES[value] }));
  const COURSES = [...GRADES, "own"] as const;
  const LEVELS = COURSES.map((value) => ({
    value,
    label: { easy: "Easy", medium: "Medium", hard: "Hard", own: "Your mistakes" }[value],
  }));

  const here = address();
  const game = $derived(GAME_IDS.find((it) => it === here.query.get("game")) ?? "connect-four");
  const grade = $derived(COURSES.find((it) => it === here.query.get("grade")) ?? "easy");
</script>

<Page
  title="Puzzles"
  description="Endless puzzles for every game, in three grades, with your own mistakes among them."
  {game}
  width="narrow"
>
  <div class="choices">
    <Select
      label="Game"
      hideLabel
      options={GAMES}
      bind:value={() => game, (next) => here.write(`?game=${next}&grade=${grade}`)}
    />
    <Select
      label="Grade"
      hideLabel
      options={LEVELS}
      bind:value={() => grade, (next) => here.write(`?game=${game}&grade=${next}`)}
    />
  </div>
  <div class="series stack">
    {#if here.isRead}{#key game}<Series {game} course={grade} />{/key}{/if}
  </div>
  <p class="small muted">
    Each puzzle has an answer that is clearly best. The worst mistakes of your own games join them,
    and come back until you solve them at the first try. To explore a position freely, use the
    <a href="/tools">tools</a>.
  </p>
</Page>

<style>
  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .series {
    --gap: var(--space-3);
    min-height: 80svh;
  }
</style>
