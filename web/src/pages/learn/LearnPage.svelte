<script lang="ts">
  import { GRADES } from "#engines/puzzle.ts";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/learn";
  import { address } from "#web/platform/addresses/address.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Page from "#web/ui/Page.svelte";
  import Select from "#web/ui/Select.svelte";
  import Series from "./Series.svelte";
  import Tools from "./Tools.svelte";

  const GAMES = GAME_IDS.map((value) => ({ value, label: GAME_TITLES[value] }));
  const COURSES = [...GRADES, "own"] as const;
  const LEVELS = COURSES.map((value) => ({ value, label: t.course({ course: value }) }));

  const here = address();
  const game = $derived(GAME_IDS.find((it) => it === here.query.get("game")) ?? "connect-four");
  const grade = $derived(COURSES.find((it) => it === here.query.get("grade")) ?? "easy");
</script>

<Page title={t.title()} description={t.description()} {game}>
  {#snippet actions()}
    <span class="jump"><Button href="#tools" size="small" icon="down">{t.tools()}</Button></span>
  {/snippet}
  <div class="columns">
    <section class="stack" aria-label={t.puzzles()}>
      <div class="choices">
        <Select
          label={t.game()}
          hideLabel
          options={GAMES}
          bind:value={() => game, (next) => here.write(`?game=${next}&grade=${grade}`)}
        />
        <Select
          label={t.grade()}
          hideLabel
          options={LEVELS}
          bind:value={() => grade, (next) => here.write(`?game=${game}&grade=${next}`)}
        />
      </div>
      <div class="series stack">
        {#if here.isRead}{#key game}<Series {game} course={grade} />{/key}{/if}
      </div>
      <p class="small muted">{t.footnote()}</p>
    </section>
    <Tools />
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-6) var(--space-7);
  }

  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .series {
    --gap: var(--space-3);
    min-height: 80svh;
  }

  @media (width >= 56rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 21rem;
    }

    .jump {
      display: none;
    }
  }
</style>
