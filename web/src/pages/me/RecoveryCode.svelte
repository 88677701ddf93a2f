<script lang="ts">
  import { tick } from "svelte";
  import { api } from "#web/lib/api.ts";
  import { action } from "#web/lib/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Confirm from "#web/ui/Confirm.svelte";
  import CopyButton from "#web/ui/CopyButton.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Switch from "#web/ui/Switch.svelte";
  import { download } from "./download.ts";

  const { hadCode }: { hadCode: boolean } = $props();

  let hasCode = $derived(hadCode);

  let code = $state("");
  let isReplacing = $state(false);
  let signOutOthers = $state(false);

  async function make(): Promise<void> {
    const made = await api.newRecoveryCode({ signOutOthers });
    [isReplacing, signOutOthers] = [false, false];
    // The question must close first, so that this dialog gives the focus back to the page.
    await tick();
    [code, hasCode] = [made, true];
  }

  const first = action(make);

  function save(): void {
    const text = `Parlour recovery code: ${code}\nEnter it at ${location.origin}/me\n`;
    download("parlour-recovery-code.txt", text, "text/plain");
  }
</script>

<p class="muted">
  {hasCode
    ? "You have a recovery code. If it is lost, or someone else has seen it, replace it."
    : "Only this browser knows you. A recovery code brings your games, bests and streak to another device, or back to this one."}
</p>
<Button
  variant={hasCode ? "secondary" : "primary"}
  icon="shield"
  busy={first.busy}
  onclick={() => (hasCode ? (isReplacing = true) : first.run())}
>
  {hasCode ? "Replace my code" : "Make a recovery code"}
</Button>
<FieldError error={first.error} />

<Confirm
  bind:open={isReplacing}
  title="Replace your recovery code?"
  confirmLabel="Replace"
  onconfirm={make}
>
  <p>The old code will stop working.</p>
  <Switch
    label="Sign out my other devices"
    hint="Choose this if someone else may have used the old code."
    bind:checked={signOutOthers}
  />
</Confirm>

<Dialog bind:open={() => code !== "", () => (code = "")} title="Your recovery code" alert>
  <code translate="no">{code}</code>
  <p>
    Keep it somewhere safe: it won’t be shown again, and anyone who has it can play as you. Enter it
    on this page on your other device.
  </p>
  {#snippet actions()}
    <CopyButton text={code} />
    <Button icon="download" onclick={save}>Save</Button>
    <Button variant="primary" onclick={() => (code = "")}>Done</Button>
  {/snippet}
</Dialog>

<style>
  code {
    padding: var(--space-4) var(--space-1);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-m);
    background: var(--sunken);
    font:
      700 clamp(0.9375rem, 4.6vw, 1.375rem) ui-monospace,
      monospace;
    text-align: center;
    user-select: all;
  }
</style>
