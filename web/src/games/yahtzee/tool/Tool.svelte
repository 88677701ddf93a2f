<script lang="ts">
  import type { YahtzeeHint, YahtzeeOption } from "#engines/yahtzee/index.ts";
  import { itemAt } from "#rules/lists.ts";
  import { defaultName, listed } from "#rules/text.ts";
  import { CATEGORIES, CATEGORY_NAMES, DICE, type Category } from "#rules/yahtzee/categories.ts";
  import { turnsTaken } from "#rules/yahtzee/sheet.ts";
  import * as common from "#text/common";
  import * as t from "#text/yahtzee-pad";
  import { keepAwake } from "#web/platform/browser/wake-lock.ts";
  import Button from "#web/ui/Button.svelte";
  import Confirm from "#web/ui/Confirm.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import Mounted from "#web/ui/Mounted.svelte";
  import { presses } from "#web/ui/presses/guard.ts";
  import Select from "#web/ui/Select.svelte";
  import WithNames from "#web/ui/WithNames.svelte";
  import { hintOn } from "../../common/advice.svelte.ts";
  import BadAddress from "../../common/BadAddress.svelte";
  import Bench from "../../common/Bench.svelte";
  import Verdict from "../../common/Verdict.svelte";
  import AllSheets from "../AllSheets.svelte";
  import { offersFor } from "../offers.ts";
  import ScoreSheet from "../ScoreSheet.svelte";
  import Choices from "./Choices.svelte";
  import Correction from "./Correction.svelte";
  import { OpenPad } from "./open-pad.svelte.ts";
  import { entriesOn, isFull, nextGame, scored, turnOn, withEntry } from "./pad.ts";
  import Players from "./Players.svelte";
  import ThrowEntry from "./ThrowEntry.svelte";

  const open = new OpenPad();
  const { pad } = $derived(open);
  const { sheet, dice, rollsLeft } = $derived(turnOn(pad));
  const names = $derived(pad.names.map((typed, seat) => typed.trim() || defaultName(seat)));
  const name = $derived(names[pad.turn] ?? "");
  const isThrown = $derived(dice.length === DICE && !isFull(sheet));
  const isOver = $derived(pad.sheets.every(isFull));
  const hasRival = $derived(pad.sheets.length > 1 || pad.toBeat !== undefined);
  const advice = hintOn<YahtzeeHint>("yahtzee", () =>
    isThrown || (hasRival && !isFull(sheet))
      ? { ...pad, dice: isThrown ? dice : [], departed: [] }
      : null,
  );
  const hint = $derived(isThrown ? advice.answer : null);

  /** It goes with the next change to the pad. */
  let refusal = $state.raw<{ pad: object; reason: string }>();

  let correcting = $state.raw<{ seat: number; category: Category }>();
  let asksForNewGame = $state(false);

  const isUnderWay = $derived(entriesOn(pad.sheets) > 0 || dice.length > 0);
  const staysAwake = $derived(isUnderWay && !isOver);
  $effect(() => (staysAwake ? keepAwake() : undefined));

  const undoable = $derived.by(() => {
    const { changes = [], before, after } = open.lastStep ?? {};
    if (before?.edition !== after?.edition) return t.undoesNewGame();
    const [{ seat = 0, was = {} } = {}] = changes;
    const boxes = CATEGORIES.filter((each) => each in was);
    const isCorrection = boxes.some((box) => was[box] !== null);
    if (boxes.length === 0) return "";
    return (isCorrection ? t.undoesCorrection : t.undoesEntry)({
      name: names[seat] ?? "",
      boxes: listed(boxes.map((box) => CATEGORY_NAMES[box]())),
    });
  });

  function undo(): void {
    open.undo();
    // There is no redo, so a double tap takes back one entry.
    presses.settle();
  }

  function pressBox(category: Category): void {
    if (sheet.boxes[category] === null) score(category);
    else correcting = { seat: pad.turn, category };
  }

  function score(category: Category): void {
    open.advance((current) => {
      const next = current.dice.length === DICE ? scored(current, category) : null;
      if (next?.ok) return next.value;
      refusal = { pad: current, reason: next?.refusal.detail ?? t.enterAllDice() };
      return current;
    });
  }

  function choose({ act }: YahtzeeOption): void {
    if ("category" in act) return score(act.category);
    open.advance((current) => ({ ...current, dice: act.faces, rollsLeft: rollsLeft - 1 }));
  }

  function standing(): string {
    if (hint) return hint.estimate ? t.estimated({ advice: hint.text }) : hint.text;
    if (!isOver) {
      if (isFull(sheet)) return t.sheetFull({ name });
      return isThrown ? t.weighing() : t.enterDice({ name });
    }
    const total = Math.max(...pad.sheets.map((each) => each.total));
    const winners = names.filter((_, seat) => pad.sheets[seat]?.total === total);
    return names.length === 1
      ? t.finalTotal({ total })
      : t.winners({ names: listed(winners), count: winners.length, total });
  }
</script>

<svelte:window onstorage={() => open.reread()} />
<svelte:document onvisibilitychange={() => open.reread()} />

{#if open.fault}
  <BadAddress reason={open.fault} onreset={() => open.returnToOwn()} />
{:else}
  {#if open.isLoose}
    <p class="row small muted">
      {t.fromLink()}
      <Button size="small" onclick={() => open.returnToOwn()}>{t.ownPad()}</Button>
    </p>
  {/if}
  <Bench>
    <ThrowEntry
      {dice}
      {rollsLeft}
      onchange={(change) => open.change((current) => ({ ...current, ...change }))}
    />
    <Verdict error={isThrown ? advice.error : null}>
      <WithNames text={standing()} {names} />
    </Verdict>
    {#if hint}<Choices options={hint.options} onchoose={choose} />{/if}
    {#if hasRival && !isFull(sheet) && !advice.error}
      <Lazy load={() => import("./Chances.svelte")} hint={advice.answer} {names} />
    {/if}
    {#snippet aside()}
      <div class="sheet">
        <Mounted>
          <ScoreSheet
            {sheet}
            seat={pad.turn}
            {name}
            turn={Math.min(turnsTaken(pad, pad.turn) + 1, CATEGORIES.length)}
            offers={isThrown ? offersFor(sheet, dice) : []}
            canChoose
            latest={undefined}
            focused={undefined}
            toBeat={pad.toBeat}
            {hint}
            canCorrect
            onchoose={pressBox}
          />
        </Mounted>
      </div>
      <FieldError error={refusal?.pad === pad ? refusal.reason : null} />
      <div class="row">
        <Button icon="back" disabled={!open.lastStep} onclick={undo}>{common.undo()}</Button>
        <Button icon="repeat" disabled={!isUnderWay} onclick={() => (asksForNewGame = true)}>
          {t.newGame()}
        </Button>
        {#if names.length > 1}
          <Select
            label={t.whoseTurn()}
            hideLabel
            options={names.map((label, value) => ({ value, label, isName: true }))}
            bind:value={() => pad.turn, (turn) => open.change((current) => ({ ...current, turn }))}
          />
        {/if}
      </div>
      <p class="small muted">
        {t.howToCorrect()}
        <WithNames text={undoable} {names} />
      </p>
      {#if names.length > 1}
        <AllSheets
          sheets={pad.sheets}
          {names}
          oncorrect={(seat, category) => (correcting = { seat, category })}
        />
      {/if}
      {#if !open.isLoose}
        <details>
          <summary class="disclosure">{t.players({ count: names.length })}</summary>
          <Players {pad} {names} onchange={(change) => open.change(change)} />
        </details>
      {/if}
    {/snippet}
  </Bench>
{/if}

{#if correcting && correcting.seat < pad.sheets.length}
  {const { seat, category } = $derived(correcting)}
  <Correction
    name={names[seat] ?? ""}
    sheet={itemAt(pad.sheets, seat)}
    {category}
    onsave={(entry) => open.advance((current) => withEntry(current, seat, category, entry))}
    onclose={() => (correcting = undefined)}
  />
{/if}

<Confirm
  bind:open={asksForNewGame}
  title={t.newGameQuestion()}
  confirmLabel={t.clearSheets()}
  danger
  onconfirm={() => open.advance(nextGame)}
>
  <p>{t.newGameWarning({ isOver })}</p>
</Confirm>

<style>
  .sheet {
    --line-height: 2.75rem;
    container-type: inline-size;
    min-height: calc(var(--line-height) * 7.85 + 5px);
  }
</style>
