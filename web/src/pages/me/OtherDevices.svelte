<script lang="ts">
  import type { Profile } from "#api";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import {
    browserAllowsPasskeys,
    isOfThisDomain,
    passkeysWork,
  } from "#web/session/passkeys/available.ts";
  import Passkeys from "#web/session/passkeys/Passkeys.svelte";
  import RecoverForm from "#web/session/recovery/RecoverForm.svelte";
  import RecoveryCode from "#web/session/recovery/RecoveryCode.svelte";

  const { profile, reload }: { profile: Profile; reload: () => Promise<void> } = $props();

  const offersPasskey = resource(passkeysWork, browserAllowsPasskeys);
  const canAdd = $derived(offersPasskey.value ?? false);
  let hasCode = $derived(profile.hasRecoveryCode);
</script>

<p class="muted">
  {#if hasCode}
    You have a recovery code. If it is lost, or someone else has seen it, replace it.
  {:else if profile.passkeys.some(isOfThisDomain)}
    Your passkey signs you in on another device. So does a recovery code, which you can scan.
  {:else}
    Only this browser knows you. A {canAdd ? "passkey or a" : ""} recovery code brings your games, bests
    and streak to another device, or back to this one.
  {/if}
</p>
<Passkeys {profile} {canAdd} onchange={reload} />
<RecoveryCode
  bind:hasCode
  hasPasskey={profile.passkeys.length > 0}
  isSecondChoice={canAdd}
  ondone={reload}
/>
<details>
  <summary class="disclosure">Enter a code{canAdd ? ", or use a passkey" : ""}</summary>
  <RecoverForm />
</details>
