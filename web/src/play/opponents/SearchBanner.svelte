<script lang="ts">
  import Banner from "#web/ui/Banner.svelte";
  import Button from "#web/ui/Button.svelte";
  import { search } from "./search.svelte.ts";
</script>

<Banner icon="people">
  Finding an opponent…
  {#snippet action()}
    <Button size="small" variant="quiet" aria-label="Stop searching" onclick={search.stop}>
      Stop
    </Button>
  {/snippet}
</Banner>
