<!-- An attempt has an hour past its day in which to be finished. -->
<script lang="ts">
  import { GAME_TITLES } from "#rules/titles.ts";
  import { api } from "#web/platform/api.ts";
  import { fresh } from "#web/platform/loading/fresh.svelte.ts";
  import { asAnyone } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";

  const { today }: { today: string } = $props();

  const open = fresh(() => asAnyone(() => api.openMatches()));
  const attempts = $derived(open.value?.filter(({ daily }) => daily && daily.day < today) ?? []);
</script>

{#each attempts as { id, game } (id)}
  <div class="card row" data-game={game}>
    <p>Yesterday’s {GAME_TITLES[game]} still counts, if you finish it within this hour.</p>
    <Button variant="primary" href="/match/{id}">Finish {GAME_TITLES[game]}</Button>
  </div>
{/each}

<style>
  p {
    flex: 1 1 14rem;
  }
</style>
