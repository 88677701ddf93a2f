<script lang="ts">
  import { untrack } from "svelte";
  import * as t from "#text/me";
  import { api } from "#web/platform/api.ts";
  import NameForm from "#web/session/NameForm.svelte";
  import PushSettings from "#web/session/push/PushSettings.svelte";
  import { revisitable } from "#web/session/revisitable.svelte.ts";
  import { asAnyone, session } from "#web/session/session.svelte.ts";
  import { streakFigure } from "#web/standings/daily/streak-figure.ts";
  import Failure from "#web/ui/Failure.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Figures from "#web/ui/Figures.svelte";
  import Bests from "./Bests.svelte";
  import DeviceGames from "./DeviceGames.svelte";
  import History from "./History.svelte";
  import Listing from "./Listing.svelte";
  import OtherDevices from "./OtherDevices.svelte";
  import OwnData from "./OwnData.svelte";
  import Progress from "./Progress.svelte";

  const { ondeleted }: { ondeleted: () => void } = $props();

  const loaded = revisitable(
    () => "profile",
    () => asAnyone(async () => (session.token ? api.profile() : undefined)),
  );
  const profile = $derived(loaded.value);

  $effect(() => {
    if (profile) untrack(() => session.update(profile.player));
  });
</script>

{#if !profile && loaded.error}
  <Failure error={loaded.error} busy={loaded.loading} onretry={loaded.reload} />
  <DeviceGames><Progress isOffline /></DeviceGames>
{:else}
  <div class="columns">
    <div class="card name stack">
      <NameForm />
      <FieldError error={session.isKept ? null : t.storageBlocked()} />
    </div>

    <section class="record stack">
      <h2 class="visually-hidden">{t.streakAndBests()}</h2>
      <Figures
        figures={[
          streakFigure(t.dailyStreak(), profile?.streak),
          {
            label: t.longest(),
            icon: "calendar",
            value: profile && t.days({ days: profile.streak.best }),
            note: t.oneDayForgiven(),
          },
        ]}
      />
      <Bests bests={profile?.bests} dailies={profile?.dailies} />
      {#if profile}<Progress />{/if}
    </section>

    {#if profile}
      <div class="settings">
        <section class="card stack">
          <h2>{t.otherDevices()}</h2>
          <OtherDevices {profile} reload={loaded.reload} />
        </section>
        <section class="card stack">
          <h2>{t.notifications()}</h2>
          <PushSettings />
        </section>
        <section class="card stack">
          <h2>{t.yourData()}</h2>
          <Listing unlisted={profile.unlisted} />
          <OwnData {ondeleted} />
        </section>
      </div>

      <section class="history stack">
        <h2>{t.history()}</h2>
        <History />
      </section>
    {/if}
  </div>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4) var(--space-5);
  }

  .stack {
    --gap: var(--space-3);
  }

  .settings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-4);
  }

  .card h2 {
    font-size: var(--text-l);
  }

  .history {
    padding-top: var(--space-2);
  }

  @media (width >= 58rem) {
    .columns {
      grid-template:
        "name record" auto
        "settings record" auto
        "settings history" 1fr
        / 23rem minmax(0, 1fr);
    }

    .name {
      grid-area: name;
    }

    .record {
      grid-area: record;
    }

    .settings {
      grid-area: settings;
    }

    .history {
      grid-area: history;
    }
  }
</style>
