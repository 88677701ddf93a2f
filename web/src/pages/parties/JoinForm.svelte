<script lang="ts">
  import * as t from "#text/party";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import { enter } from "./enter.ts";
  import NameChoice from "./NameChoice.svelte";
  import type { PartyProps } from "./props.ts";

  const { party, onchange }: PartyProps = $props();

  let name = $state(session.player?.name ?? "");
  let unlisted = $state<boolean>();

  const join = action(async () => onchange(await enter(party, name, unlisted)));
</script>

{#if party.me === "removed"}
  <p class="card" role="status">{t.wasRemoved()}</p>
{:else if party.me === "outsider" && party.locked}
  <p class="card" role="status">{t.lockedOut()}</p>
{:else}
  <form class="card stack" onsubmit={submitTo(join)}>
    <h2>{party.me === "away" ? t.pointsWaiting() : t.invited()}</h2>
    <NameChoice {party} bind:name bind:unlisted error={join.error} />
    <Button type="submit" variant="primary" size="large" busy={join.busy}>
      {party.me === "away" ? t.comeBack() : t.join()}
    </Button>
  </form>
{/if}

<style>
  .card {
    border-color: var(--accent);
  }
</style>
