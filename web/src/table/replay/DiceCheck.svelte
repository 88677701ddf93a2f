<script lang="ts">
  import type { MatchRecord, Outcome, Result } from "#rules";
  import { verifyRecord } from "#rules/match/replay.ts";
  import * as t from "#text/replay";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { download } from "#web/platform/browser/download.ts";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import FieldError from "#web/ui/FieldError.svelte";

  interface Props {
    id: string;
    record: MatchRecord;
    /** As the match showed it, which is what the record must live up to. */
    commitment: string;
  }

  const { id, record, commitment }: Props = $props();

  let verdict = $state.raw<Result<Outcome>>();
  let open = $state(false);

  function save(): void {
    download(`${id}.json`, JSON.stringify(record), "application/json");
  }

  function check(): void {
    verdict = verifyRecord({ ...record, commitment });
    open = true;
  }
</script>

<div class="row">
  <Button size="small" icon="shield" onclick={check}>{t.checkDice()}</Button>
  <Button size="small" icon="download" onclick={save}>{t.saveRecord()}</Button>
</div>

<Dialog bind:open title={verdict?.ok ? t.checksOut() : t.recordWrong()}>
  {#if verdict?.ok}
    <p>
      {t.howChecked({ moves: record.moves.length })}
    </p>
  {:else}
    <FieldError error={verdict?.refusal.detail} />
  {/if}
  <dl class="small">
    <dt class="field-label">{t.commitment()}</dt>
    <dd translate="no">{commitment}</dd>
    <dt class="field-label">{t.seed()}</dt>
    <dd translate="no">{record.seed}</dd>
  </dl>
  <a href={linkTo("/fair-play")}>{t.howFairPlayWorks()}</a>
</Dialog>

<style>
  .row {
    justify-content: center;
  }

  dd {
    margin-bottom: var(--space-2);
    color: var(--ink-soft);
    font-family: ui-monospace, monospace;
    word-break: break-all;
  }
</style>
