<!-- A page's script could not be fetched, or failed. A browser remembers that until it loads the page again. -->
<script lang="ts">
  import { page } from "$app/state";
  import Failure from "#web/ui/Failure.svelte";

  const reload = (): void => location.reload();
</script>

<svelte:window ononline={reload} />

<Failure error={new TypeError(page.error?.message)} isPage onretry={reload} />
