<script lang="ts">
  import type { League } from "#api";
  import * as t from "#text/league";
  import { api, translate } from "#web/platform/api.ts";
  import { action, resource, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { joinAs } from "#web/session/join-as.ts";
  import ListingSwitch from "#web/session/ListingSwitch.svelte";
  import { asAnyone, session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import NameField from "#web/ui/NameField.svelte";

  const { league, onjoined }: { league: League; onjoined: (league: League) => void } = $props();

  let name = $state(session.player?.name ?? "");
  let unlisted = $state<boolean>();

  const closedBecause = resource(async () => league.refusal && translate(league.refusal));

  const join = action(async () => {
    // The page may be old, and a refusal is best met before there is a player or a name to undo.
    const { refusal } = await asAnyone(() => api.league(league.id));
    if (refusal) throw new Error(await translate(refusal));
    onjoined(await joinAs(name, () => api.joinLeague(league.id), unlisted));
  });
</script>

<form class="card stack" onsubmit={submitTo(join)}>
  <h2>{t.invited()}</h2>
  <p class="muted">{t.pitch()}</p>

  <div class="name stack">
    <NameField bind:value={name} error={join.error ?? closedBecause.value} hint={t.nameHint()} />
    <ListingSwitch bind:change={unlisted} />
  </div>

  <div><Button type="submit" variant="primary" busy={join.busy}>{t.join()}</Button></div>
</form>

<style>
  form {
    --gap: var(--space-3);

    border-color: var(--accent);
  }

  .name {
    max-width: 32rem;
  }
</style>
