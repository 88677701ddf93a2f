<!-- Asks before it uses the recovery code in a link, since anyone can send one. -->
<script lang="ts" module>
  /** Outlasts this component, which is drawn again if the cookie brings a player back. */
  let code = $state<string | null>(null);
</script>

<script lang="ts">
  import { onMount } from "svelte";
  import { onNavigate } from "$app/navigation";
  import * as t from "#text/session-recovery";
  import { api } from "#web/platform/api.ts";
  import Confirm from "#web/ui/Confirm.svelte";
  import Arrival from "./Arrival.svelte";
  import { takeCodeFromAddress } from "./code-link.ts";

  let arrival: Arrival;

  const take = (): void => void (code = takeCodeFromAddress() ?? code);
  const drop = (): void => void (code = null);

  function use(): Promise<void> {
    const scanned = code ?? "";
    return arrival.signIn(() => api.recover(scanned));
  }

  onMount(take);
  onNavigate(drop);
</script>

<svelte:window onhashchange={take} />

<Confirm
  bind:open={() => code !== null, drop}
  title={t.scannedTitle()}
  confirmLabel={t.signIn()}
  onconfirm={use}
>
  <p>{t.scannedWarning()}</p>
</Confirm>

<Arrival bind:this={arrival} onarrived={() => document.querySelector("h1")?.focus()} />
