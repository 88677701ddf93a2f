<!-- An attempt has an hour past its day in which to be finished. -->
<script lang="ts">
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/daily-page";
  import { api } from "#web/platform/api.ts";
  import { fresh } from "#web/platform/loading/fresh.svelte.ts";
  import { asAnyone } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";

  const { today }: { today: string } = $props();

  const open = fresh(() => asAnyone(() => api.openMatches()));
  const attempts = $derived(open.value?.filter(({ daily }) => daily && daily.day < today) ?? []);
</script>

{#each attempts as { id, game } (id)}
  {const title = $derived(GAME_TITLES[game])}
  <div class="card row" data-game={game}>
    <p>{t.stillCounts({ title })}</p>
    <Button variant="primary" href="/match/{id}">{t.finishGame({ title })}</Button>
  </div>
{/each}

<style>
  p {
    flex: 1 1 14rem;
  }
</style>
