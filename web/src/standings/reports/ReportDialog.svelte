<script lang="ts">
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
    if (!subject) throw new Error("Choose the name first.");
    await asAnyone(() => api.reportName(subject));
    isSent = true;
  });
</script>

<Dialog bind:open title="Report a name" {onclose}>
  {#if isSent}
    <p role="status">Thank you. The site’s operator will look at it.</p>
  {:else}
    <p>Is a name hateful, obscene, or someone’s private details? Its owner isn’t told who asked.</p>
    <Select
      label="Name"
      bind:value={choice}
      options={[
        { value: -1, label: "Choose a name" },
        ...names.map(({ label }, value) => ({ value, label })),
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
      {isSent ? "Done" : "Report"}
    </Button>
  {/snippet}
</Dialog>
