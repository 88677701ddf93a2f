<!-- Makes a recovery code and shows it, and asks first where that may sign other devices out. -->
<script lang="ts">
  import { tick } from "svelte";
  import { randomId } from "#api/client.ts";
  import { ApiError } from "#api/transport.ts";
  import * as t from "#text/session-recovery";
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
    const [name, address] = [session.player?.name ?? "", `${location.origin}/me`];
    download(t.fileName(), t.fileText({ site: SITE_NAME, name, code, address }), "text/plain");
  }
</script>

<Confirm
  bind:open={isAsking}
  title={hasCode ? t.replaceTitle() : t.makeTitle()}
  confirmLabel={hasCode ? t.replace() : t.makeIt()}
  onconfirm={make}
>
  {#if hasCode}<p>{t.oldCodeStops()}</p>{/if}
  <Switch label={t.signOutOthers()} hint={t.signOutOthersHint()} bind:checked={signOutOthers} />
</Confirm>

<Dialog
  bind:open={() => code !== "", () => (code = "")}
  title={t.yourCode()}
  alert
  onclose={() => hasCode && ondone?.()}
>
  <code translate="no">{code}</code>
  <div class="row">
    <QrCode text={linkWithCode(code)} />
    <p>{t.scanIt()}</p>
  </div>
  <p>{t.keepSafe()}</p>
  {#if unconfirmed}
    <FieldError error={t.unconfirmed({ hasCode })} />
    <Button icon="repeat" busy={again.busy} onclick={() => again.run()}>{t.confirmNow()}</Button>
  {/if}
  {#snippet actions()}
    <CopyButton text={code} />
    <Button icon="download" onclick={save}>{t.saveFile()}</Button>
    <Button variant="primary" onclick={() => (code = "")}>{t.done()}</Button>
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
