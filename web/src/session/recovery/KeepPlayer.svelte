<!-- Offers a recovery code to a player who has something to lose, and no code. -->
<script lang="ts">
  import { api } from "#web/platform/api.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { readStored, writeStored } from "#web/platform/storage/storage.ts";
  import Button from "#web/ui/Button.svelte";
  import { session } from "../session.svelte.ts";
  import RecoveryCode from "./RecoveryCode.svelte";
  import { stakesOf } from "./stakes.ts";

  const KEY = "own:offer-code-after";
  const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

  const isNumber = (value: unknown): value is number => typeof value === "number";
  const restForAWeek = (): unknown => writeStored(KEY, Date.now() + WEEK_MS);

  const stakes = resource(async () => {
    if (!session.token || (readStored(KEY, isNumber) ?? 0) > Date.now()) return null;
    const profile = await api.profile();
    if (profile.hasRecoveryCode) restForAWeek();
    return profile.hasRecoveryCode ? null : stakesOf(profile);
  });

  let hasCode = $state(false);

  function close(): void {
    restForAWeek();
    stakes.set(null);
    document.querySelector("h1")?.focus({ preventScroll: true });
  }
</script>

{#if stakes.value}
  <section class="card row" aria-label="Keep your player">
    <p class="small">
      <strong>Only this browser knows you.</strong> You have {stakes.value}. A recovery code keeps
      your record safe, with no sign-up.
    </p>
    <div class="row">
      <RecoveryCode bind:hasCode size="small" ondone={close} />
      <Button variant="quiet" size="small" onclick={close}>Not now</Button>
    </div>
  </section>
{/if}

<style>
  section {
    padding: var(--space-3) var(--space-4);
  }

  section > p {
    flex: 1 1 16rem;
  }
</style>
