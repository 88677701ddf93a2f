<!-- The button that makes or replaces a recovery code. Its dialogs are fetched before any is made. -->
<script lang="ts">
  import { tick } from "svelte";
  import * as t from "#text/session-recovery";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import type CodeDialogs from "./CodeDialogs.svelte";

  interface Props {
    hasCode: boolean;
    /** Then other devices may be signed in, though there has been no code. */
    hasPasskey?: boolean;
    size?: "small";
    /** For a player who is offered a passkey, or has one. */
    isSecondChoice?: boolean;
    /** Called once a new code has been shown, and put away. */
    ondone?: () => void;
  }

  let { hasCode = $bindable(), hasPasskey, size, isSecondChoice, ondone }: Props = $props();

  let Dialogs = $state.raw<typeof CodeDialogs>();
  let dialogs = $state<CodeDialogs>();

  const start = action(async () => {
    Dialogs = (await import("./CodeDialogs.svelte")).default;
    await tick();
    await (hasCode || hasPasskey ? dialogs?.ask() : dialogs?.make());
  });
</script>

<Button
  variant={hasCode || isSecondChoice ? "secondary" : "primary"}
  icon={size ? undefined : "shield"}
  {size}
  busy={start.busy}
  onclick={() => start.run()}
>
  {hasCode ? t.replaceCode() : t.makeCode()}
</Button>
<FieldError error={start.error} />

{#if Dialogs}<Dialogs bind:this={dialogs} bind:hasCode {ondone} />{/if}
