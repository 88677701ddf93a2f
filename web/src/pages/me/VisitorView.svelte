<script lang="ts">
  import { untrack } from "svelte";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { hasPlayedHere } from "#web/play/device/played-here.ts";
  import NameForm from "#web/session/NameForm.svelte";
  import RecoverForm from "#web/session/recovery/RecoverForm.svelte";
  import { session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Failure from "#web/ui/Failure.svelte";
  import Notice from "#web/ui/Notice.svelte";
  import DeviceGames from "./DeviceGames.svelte";
  import OwnData from "./OwnData.svelte";
  import Progress from "./Progress.svelte";

  const { wasDeleted, ondeleted }: { wasDeleted: boolean; ondeleted: () => void } = $props();

  /** Until the cookie has been asked, this may be a player whom storage has lost. */
  const restored = resource(() => untrack(() => session.settled()));
</script>

{#if wasDeleted}
  <Notice title="Your player has been deleted" icon="check">
    <p>Thank you for playing. You are welcome to start afresh at any time.</p>
  </Notice>
{:else if restored.error}
  <Failure error={restored.error} busy={restored.loading} onretry={restored.reload} />
  {#if hasPlayedHere()}<DeviceGames><Progress isOffline /></DeviceGames>{/if}
{:else if hasPlayedHere()}
  <DeviceGames><Progress /><OwnData {ondeleted} /></DeviceGames>
{:else}
  <Notice title="Nothing here yet" icon="person">
    <p>Play a game, and your bests, streak and history will gather here.</p>
    <Button variant="primary" href="/">Choose a game</Button>
  </Notice>
{/if}

<div>
  <section class="card stack">
    <h2>Played before?</h2>
    <RecoverForm />
    <p class="small muted">To get a code, open this page on your other device.</p>
  </section>
  <section class="card stack">
    <h2>New here?</h2>
    <p class="muted">Pick a name for the leaderboards, or just play and be given one.</p>
    <NameForm />
  </section>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-4);
  }

  section {
    --gap: var(--space-3);
  }
</style>
