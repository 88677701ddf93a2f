<script lang="ts">
  import type { Profile } from "#api";
  import * as t from "#text/me";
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
    {t.hasCode()}
  {:else if profile.passkeys.some(isOfThisDomain)}
    {t.hasPasskey()}
  {:else}
    {t.onlyThisBrowser({ canAddPasskey: canAdd })}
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
  <summary class="disclosure">{canAdd ? t.enterCodeOrPasskey() : t.enterCode()}</summary>
  <RecoverForm />
</details>
