<!-- Mends one filled box: its points, the box that they were meant for, or the sheet's bonus. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { mostBonusFor, scoresFor } from "#engines/yahtzee/sheet-file.ts";
  import { range } from "#rules/lists.ts";
  import { CATEGORIES, CATEGORY_NAMES, type Category } from "#rules/yahtzee/categories.ts";
  import { YAHTZEE_BONUS, type Sheet } from "#rules/yahtzee/sheet.ts";
  import * as board from "#text/yahtzee-board";
  import * as t from "#text/yahtzee-pad";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import Select from "#web/ui/Select.svelte";
  import type { Mended } from "./pad.ts";

  interface Props {
    name: string;
    sheet: Sheet;
    category: Category;
    /** `null` empties the box. */
    onsave: (entry: Mended | null) => void;
    onclose: () => void;
  }

  const props: Props = $props();
  const { name, sheet, category } = untrack(() => props);

  const numbered = (value: number): { value: number; label: string } => ({
    value,
    label: String(value),
  });
  const boxes = CATEGORIES.filter((each) => each === category || sheet.boxes[each] === null);

  let open = $state(true);
  let box = $state(category);
  let bonus = $state(sheet.yahtzeeBonus);
  const scores = $derived(scoresFor(box));
  let points = $derived(scores.find((each) => each === sheet.boxes[category]) ?? scores[0] ?? 0);
  const changed = $derived({ [category]: null, [box]: points });
  const mostBonus = $derived(mostBonusFor({ ...sheet.boxes, ...changed }));

  function save(entry: Mended | null): void {
    props.onsave(entry);
    open = false;
  }
</script>

<Dialog
  bind:open
  title={t.correctTitle({ name, box: CATEGORY_NAMES[category]() })}
  names={[name]}
  onclose={props.onclose}
>
  <Select
    label={board.box()}
    options={boxes.map((value) => ({ value, label: CATEGORY_NAMES[value]() }))}
    bind:value={box}
  />
  <Select label={t.points()} options={scores.map(numbered)} bind:value={points} />
  {#if mostBonus > 0}
    <Select
      label={t.wholeBonus({ title: CATEGORY_NAMES.yahtzee() })}
      options={range(mostBonus / YAHTZEE_BONUS + 1).map((jokers) =>
        numbered(jokers * YAHTZEE_BONUS),
      )}
      bind:value={bonus}
    />
  {/if}
  {#snippet actions()}
    <Button onclick={() => save(null)}>{t.emptyBox()}</Button>
    <Button variant="primary" onclick={() => save({ box, points, bonus })}>{t.save()}</Button>
  {/snippet}
</Dialog>
