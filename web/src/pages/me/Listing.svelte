<script lang="ts">
  import * as t from "#text/me";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { asPlayer } from "#web/session/session.svelte.ts";
  import FieldError from "#web/ui/FieldError.svelte";
  import Switch from "#web/ui/Switch.svelte";

  const { unlisted }: { unlisted: boolean } = $props();

  let saved = $derived(unlisted);
  let wanted = $derived(unlisted);

  /** The switch may be thrown again meanwhile. After a failure it goes back. */
  const save = action(async () => {
    try {
      while (saved !== wanted) {
        const sent = wanted;
        await asPlayer(() => api.setUnlisted(sent));
        saved = sent;
      }
    } finally {
      wanted = saved;
    }
  });

  function choose(choice: boolean): void {
    wanted = choice;
    void save.run();
  }
</script>

<Switch label={t.keepUnlisted()} hint={t.keepUnlistedHint()} bind:checked={() => wanted, choose} />
<FieldError error={save.error} />
