<!-- Says, on any page, that what it shows may be old, or that what is entered can't be kept. -->
<script lang="ts">
  import { outdated } from "#web/lib/fresh.svelte.ts";
  import { STORAGE_FULL } from "#web/lib/storage.ts";
  import Banner from "#web/ui/Banner.svelte";

  let storage = $state<"fine" | "full" | "told">("fine");

  $effect.pre(() => {
    // A write may fail while a page is being drawn, when no state can change.
    const onFull = (): void => queueMicrotask(() => storage === "fine" && (storage = "full"));
    addEventListener(STORAGE_FULL, onFull);
    return () => removeEventListener(STORAGE_FULL, onFull);
  });
</script>

{#if storage === "full"}
  <Banner icon="alert" onclose={() => (storage = "told")}>
    This browser’s storage is full, so a reload may lose what you enter. Free some space.
  </Banner>
{/if}
{#if outdated.count > 0}
  <Banner icon="offline">The server is not answering, so this page may be out of date.</Banner>
{/if}
