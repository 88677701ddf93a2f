<script lang="ts">
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/fair-play";
  import { api } from "#web/platform/api.ts";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Icon from "#web/ui/Icon.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import TextField from "#web/ui/TextField.svelte";
  import type { Verdict } from "./check.ts";

  let text = $state("");
  let verdict = $state.raw<Verdict>();
  let picker: HTMLInputElement;

  const check = action(async (file?: File) => {
    verdict = undefined;
    const { checkFile, checkText } = await import("./check.ts");
    const site = { origin: location.origin, record: (id: string) => api.record(id) };
    verdict = await (file ? checkFile(file) : checkText(text, site));
  });

  async function pick(): Promise<void> {
    const file = picker.files?.[0];
    // Choosing the same file again must count as a change.
    picker.value = "";
    if (file) await check.run(file);
  }
</script>

<form id="check" class="card stack" onsubmit={submitTo(check)}>
  <h2>{t.checkHeading()}</h2>
  <TextField label={t.checkLabel()} bind:value={text} error={check.error} spellcheck="false">
    {#snippet after()}<Button type="submit" variant="primary" busy={check.busy}>
        {t.check()}
      </Button>{/snippet}
  </TextField>
  <div><Button size="small" onclick={() => picker.click()}>{t.chooseRecord()}</Button></div>
  <input type="file" accept=".json,application/json" hidden bind:this={picker} onchange={pick} />

  <div class="stack" aria-live="polite">
    {#if verdict}
      {const { record, fault, matchId } = $derived(verdict)}
      <p class="display">
        <Icon name={fault ? "alert" : "shield"} />
        {fault ? t.recordWrong() : t.recordRight()}
      </p>
      {#if fault}
        <p>{fault}</p>
      {:else}
        <p>
          {t.replayed({
            title: GAME_TITLES[record.game],
            moves: record.moves.length,
            isDaily: !!record.daily,
          })}
          {#if matchId}<Sentence of={t.watchReplay()} replay="/match/{matchId}?replay" />{/if}
        </p>
        <p class="small muted">
          {t.compareCommitment()}
          <code translate="no">{record.commitment}</code>
        </p>
      {/if}
    {/if}
  </div>
</form>

<style>
  form,
  div {
    --gap: var(--space-3);
  }

  .display {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-l);
  }

  code {
    word-break: break-all;
  }
</style>
