<!-- Signs in, with a passkey where they work, or with a recovery code. -->
<script lang="ts">
  import * as t from "#text/session-recovery";
  import { api } from "#web/platform/api.ts";
  import { action, resource, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import TextField from "#web/ui/TextField.svelte";
  import { browserAllowsPasskeys, passkeysWork } from "../passkeys/available.ts";
  import Arrival from "./Arrival.svelte";

  const { onrecovered }: { onrecovered?: () => unknown } = $props();

  let code = $state("");
  let arrival: Arrival;

  const offersPasskey = resource(passkeysWork, browserAllowsPasskeys);

  const byPasskey = action(() =>
    arrival.signIn(async () => (await import("../passkeys/prompts.ts")).usePasskey()),
  );

  const byCode = action(async () => {
    if (code.trim() === "") throw new Error(t.enterCodeFirst());
    await arrival.signIn(() => api.recover(code.trim()));
  });

  function arrived(): unknown {
    code = "";
    return onrecovered?.();
  }
</script>

<form class="stack" onsubmit={submitTo(byCode)}>
  {#if offersPasskey.value}
    <Button variant="primary" autofocus busy={byPasskey.busy} onclick={() => byPasskey.run()}>
      {t.signInWithPasskey()}
    </Button>
    <FieldError error={byPasskey.error} />
  {/if}
  <TextField
    label={t.recoveryCode()}
    bind:value={code}
    error={byCode.error}
    autocapitalize="characters"
    spellcheck="false"
    autofocus
    keepsDraft={false}
  >
    {#snippet after()}
      <Button
        type="submit"
        variant={offersPasskey.value ? "secondary" : "primary"}
        busy={byCode.busy}
      >
        {t.useCode()}
      </Button>
    {/snippet}
  </TextField>
</form>

<Arrival bind:this={arrival} onarrived={arrived} />

<style>
  form {
    --gap: var(--space-3);
  }
</style>
