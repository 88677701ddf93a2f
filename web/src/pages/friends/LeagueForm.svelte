<script lang="ts">
  import { randomId } from "#api/client.ts";
  import * as t from "#text/friends";
  import { goTo } from "#web/platform/addresses/navigation.ts";
  import { api } from "#web/platform/api.ts";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { asPlayer } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import TextField from "#web/ui/TextField.svelte";

  let name = $state("");

  /** Kept while the name is, so that trying again after a lost answer makes no second league. */
  const request = $derived({ name: name.trim(), id: randomId() });

  const create = action(async () => {
    const { id } = await asPlayer(() => api.createLeague(request.name, request.id));
    goTo(`/leagues/${id}`);
  });
</script>

<form onsubmit={submitTo(create)}>
  <TextField
    label={t.leagueName()}
    bind:value={name}
    error={create.error}
    placeholder={t.leagueNameExample()}
    dir="auto"
  >
    {#snippet after()}
      <Button type="submit" variant="primary" busy={create.busy}>{t.create()}</Button>
    {/snippet}
  </TextField>
</form>
