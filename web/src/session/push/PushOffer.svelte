<!-- Offers notifications where a player is likely to go away and wait. -->
<script lang="ts">
  import * as t from "#text/session-push";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { isBoolean, readStored, writeStored } from "#web/platform/storage/storage.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import { toast } from "#web/ui/toasts.svelte.ts";
  import { canPush, pushChoice } from "./choice.svelte.ts";
  import { choose } from "./choose.ts";

  const { label }: { label: string } = $props();

  const DECLINED = "push-declined";
  const mayAsk = canPush() && Notification.permission !== "denied";

  let hasDeclined = $state(readStored(DECLINED, isBoolean) ?? false);

  const accept = action(async () => {
    await choose({ games: true, hour: pushChoice.saved?.hour ?? null });
    if (pushChoice.saved?.games) toast(t.turnedOn());
  });

  function decline(): void {
    hasDeclined = true;
    writeStored(DECLINED, true);
  }
</script>

{#if mayAsk && !hasDeclined && !pushChoice.saved?.games}
  <div>
    <Button icon="bell" busy={accept.busy} onclick={() => accept.run()}>{label}</Button>
    <Button variant="quiet" icon="close" aria-label={t.decline()} onclick={decline} />
  </div>
  <FieldError error={accept.error} />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1);
    font-size: var(--text-s);
  }
</style>
