<script lang="ts">
  import type { Snippet } from "svelte";
  import * as common from "#text/common";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";
  import FieldError from "./FieldError.svelte";

  interface Props {
    open: boolean;
    title: string;
    /** The players' names that the title may hold. */
    names?: readonly string[];
    confirmLabel: string;
    cancelLabel?: string;
    danger?: boolean;
    /** If this throws, the dialog stays open and says why. */
    onconfirm: () => unknown;
    children?: Snippet;
  }

  let {
    open = $bindable(),
    title,
    names,
    confirmLabel,
    cancelLabel = common.cancel(),
    danger,
    onconfirm,
    children,
  }: Props = $props();

  const confirm = action(async () => {
    await onconfirm();
    open = false;
  });
</script>

<Dialog bind:open {title} {names} alert onclose={() => (confirm.error = null)}>
  {@render children?.()}
  <FieldError error={confirm.error} />
  {#snippet actions()}
    <!-- What has been sent can't be called back. -->
    <Button autofocus disabled={confirm.busy} onclick={() => (open = false)}>{cancelLabel}</Button>
    <Button
      variant={danger ? "danger" : "primary"}
      busy={confirm.busy}
      onclick={() => confirm.run()}
    >
      {confirmLabel}
    </Button>
  {/snippet}
</Dialog>
