<!-- Makes a recovery code and shows it, and asks first where that may sign other devices out. -->
<script lang="ts">
  import { tick } from "svelte";
  import { randomId } from "#api/client.ts";
  import { ApiError } from "#api/transport.ts";
  import { api } from "#web/platform/api.ts";
  import { download } from "#web/platform/browser/download.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { SITE_NAME } from "#web/platform/site.ts";
  import Button from "#web/ui/Button.svelte";
  import Confirm from "#web/ui/Confirm.svelte";
  import CopyButton from "#web/ui/CopyButton.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import QrCode from "#web/ui/QrCode.svelte";
  import Switch from "#web/ui/Switch.svelte";
  import { asPlayer, session } from "../session.svelte.ts";
  import { linkWithCode } from "./code-link.ts";

  let { hasCode = $bindable(), ondone }: { hasCode: boolean; ondone?: () => void } = $props();

  let code = $state("");
  let isAsking = $state(false);
  let signOutOthers = $state(false);
  /** The request for the code that is shown, until the server is known to have it. */
  let unconfirmed = $state.raw<{ requestId: string; signOutOthers: boolean } | null>(null);

  export function ask(): void {
    isAsking = true;
  }

  /** The code is in hand before it replaces the old one, so a lost answer can't lose both. */
  export async function make(): Promise<void> {
    const request = { requestId: randomId(), signOutOthers };
    const made = await asPlayer(() => api.newRecoveryCode({ ...request, preview: true }));
    unconfirmed = request;
    await confirm().catch((error: unknown) => {
      if (!(error instanceof ApiError && error.isTransient)) throw error;
    });
    [isAsking, signOutOthers] = [false, false];
    // The question must close first, so that this dialog gives the focus back to the page.
    await tick();
    code = made;
  }

  async function confirm(): Promise<void> {
    const request = unconfirmed;
    if (request) await asPlayer(() => api.newRecoveryCode(request));
    [unconfirmed, hasCode] = [null, true];
  }

  const again = action(confirm);

  function save(): void {
    const text = `${SITE_NAME} recovery code for ${session.player?.name}: ${code}\nEnter it at ${location.origin}/me\n`;
    download("recovery-code.txt", text, "text/plain");
  }
</script>

<Confirm
  bind:open={isAsking}
  title={hasCode ? "Replace your recovery code?" : "Make a recovery code?"}
  confirmLabel={hasCode ? "Replace" : "Make it"}
  onconfirm={make}
>
  {#if hasCode}<p>The old code will stop working.</p>{/if}
  <Switch
    label="Sign out my other devices"
    hint="Choose this if a device is lost, or someone else may have played as you. It removes any passkeys too."
    bind:checked={signOutOthers}
  />
</Confirm>

<Dialog
  bind:open={() => code !== "", () => (code = "")}
  title="Your recovery code"
  alert
  onclose={() => hasCode && ondone?.()}
>
  <code translate="no">{code}</code>
  <div class="row">
    <QrCode text={linkWithCode(code)} />
    <p>Scan this with another device, or enter the code there under You.</p>
  </div>
  <p>Keep it somewhere safe: it won’t be shown again, and anyone who has it can play as you.</p>
  {#if unconfirmed}
    <FieldError
      error="The server didn’t confirm this code.{hasCode
        ? ' Until it does, keep the old one too: one of the two works.'
        : ' Until it does, the code may not work.'}"
    />
    <Button icon="repeat" busy={again.busy} onclick={() => again.run()}>Confirm it now</Button>
  {/if}
  {#snippet actions()}
    <CopyButton text={code} />
    <Button icon="download" onclick={save}>Save</Button>
    <Button variant="primary" onclick={() => (code = "")}>Done</Button>
  {/snippet}
</Dialog>

<style>
  div {
    --gap: var(--space-3);

    flex-wrap: nowrap;
  }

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
