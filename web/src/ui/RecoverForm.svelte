<script lang="ts">
  import { announce } from "#web/lib/announcer.svelte.ts";
  import { action } from "#web/lib/resource.svelte.ts";
  import { session } from "#web/lib/session.svelte.ts";
  import Button from "./Button.svelte";
  import TextField from "./TextField.svelte";

  const { onrecovered }: { onrecovered?: () => unknown } = $props();

  let code = $state("");

  const recover = action(async () => {
    if (code.trim() === "") throw new Error("Enter your recovery code first.");
    announce(`Welcome back, ${(await session.recover(code.trim())).name}.`);
    code = "";
    await onrecovered?.();
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void recover.run();
  }
</script>

<form onsubmit={submit}>
  <TextField
    label="Recovery code"
    bind:value={code}
    error={recover.error}
    hint={session.player ? `This browser will stop being ${session.player.name}.` : undefined}
    autocapitalize="characters"
    spellcheck="false"
    autofocus
  >
    {#snippet after()}
      <Button type="submit" variant="primary" busy={recover.busy}>Use code</Button>
    {/snippet}
  </TextField>
</form>
