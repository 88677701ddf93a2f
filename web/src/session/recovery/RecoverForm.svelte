<script lang="ts">
  import type { Credentials } from "#api";
  import { api } from "#web/platform/api.ts";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import TextField from "#web/ui/TextField.svelte";
  import { session } from "../session.svelte.ts";

  const { onrecovered }: { onrecovered?: () => unknown } = $props();

  let code = $state("");
  /** Another player's, while the present one is being asked about. */
  let found = $state.raw<Credentials | null>(null);

  const recover = action(async () => {
    if (code.trim() === "") throw new Error("Enter your recovery code first.");
    await session.settled();
    const credentials = await api.recover(code.trim());
    if (session.player && session.player.id !== credentials.player.id) found = credentials;
    else await welcome(credentials);
  });

  async function welcome(credentials: Credentials): Promise<void> {
    announce(`Welcome back, ${session.become(credentials).name}.`);
    [code, found] = ["", null];
    await onrecovered?.();
  }
</script>

<form onsubmit={submitTo(recover)}>
  <TextField
    label="Recovery code"
    bind:value={code}
    error={recover.error}
    autocapitalize="characters"
    spellcheck="false"
    autofocus
    keepsDraft={false}
  >
    {#snippet after()}
      <Button type="submit" variant="primary" busy={recover.busy}>Use code</Button>
    {/snippet}
  </TextField>
</form>

{#if found && session.player}
  <Lazy
    load={() => import("./LeavePlayer.svelte")}
    present={session.player}
    next={found.player}
    onswitch={() => found && welcome(found)}
    oncancel={() => (found = null)}
  />
{/if}
