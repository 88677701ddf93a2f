<script lang="ts">
  import * as t from "#text/play";
  import Banner from "#web/ui/Banner.svelte";
  import Button from "#web/ui/Button.svelte";
  import { search } from "./search.svelte.ts";
</script>

<Banner icon="people">
  {t.findingOpponent()}
  {#snippet action()}
    <Button size="small" variant="quiet" aria-label={t.stopSearching()} onclick={search.stop}>
      {t.stop()}
    </Button>
  {/snippet}
</Banner>
