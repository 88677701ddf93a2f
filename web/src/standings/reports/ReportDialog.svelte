<script lang="ts">
  import * as t from "#text/name-reports";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { asAnyone } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Select from "#web/ui/Select.svelte";
  import type { Reportable } from "./reportable.ts";

  const { names, onclose }: { names: readonly Reportable[]; onclose: () => void } = $props();

  let open = $state(true);
  let choice = $derived(names.length === 1 ? 0 : -1);
  let isSent = $state(false);

  const send = action(async () => {
    const subject = names[choice]?.subject;
    if (!subject) throw new Error(t.chooseFirst());
    await asAnyone(() => api.reportName(subject));
    isSent = true;
  });
</script>

<Dialog bind:open title={t.reportName()} {onclose}>
  {#if isSent}
    <p role="status">{t.thanks()}</p>
  {:else}
    <p>{t.question()}</p>
    <Select
      label={t.name()}
      bind:value={choice}
      options={[
        { value: -1, label: t.chooseName() },
        ...names.map(({ label }, value) => ({ value, label, isName: true })),
      ]}
    />
    <FieldError error={send.error} />
  {/if}
  {#snippet actions()}
    <Button
      variant="primary"
      busy={send.busy}
      onclick={() => (isSent ? (open = false) : send.run())}
    >
      {isSent ? t.done() : t.report()}
    </Button>
  {/snippet}
</Dialog>
