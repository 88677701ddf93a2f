<script lang="ts">
  import * as t from "#text/share";
  import Button from "#web/ui/Button.svelte";
  import Lazy from "#web/ui/Lazy.svelte";

  /** `id` is that of the player's own finished match, and `label` tells several buttons apart. */
  const { id, label }: { id: string; label?: string } = $props();

  let open = $state(false);
</script>

<Button icon="share" aria-label={label} onclick={() => (open = true)}>{t.share()}</Button>
{#if open}
  <Lazy load={() => import("./ShareDialog.svelte")} {id} onclose={() => (open = false)} />
{/if}
