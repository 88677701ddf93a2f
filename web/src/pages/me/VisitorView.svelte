<script lang="ts">
  import { untrack } from "svelte";
  import * as t from "#text/me";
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
  <Notice title={t.deletedTitle()} icon="check">
    <p>{t.farewell()}</p>
  </Notice>
{:else if restored.error}
  <Failure error={restored.error} busy={restored.loading} onretry={restored.reload} />
  {#if hasPlayedHere()}<DeviceGames><Progress isOffline /></DeviceGames>{/if}
{:else if hasPlayedHere()}
  <DeviceGames><Progress /><OwnData {ondeleted} /></DeviceGames>
{:else}
  <Notice title={t.nothingYet()} icon="person">
    <p>{t.nothingYetText()}</p>
    <Button variant="primary" href="/">{t.chooseGame()}</Button>
  </Notice>
{/if}

<div>
  <section class="card stack">
    <h2>{t.playedBefore()}</h2>
    <RecoverForm />
    <p class="small muted">{t.getCode()}</p>
  </section>
  <section class="card stack">
    <h2>{t.newHere()}</h2>
    <p class="muted">{t.pickName()}</p>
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
