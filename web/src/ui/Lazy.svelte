<script lang="ts" generics="Part">
  import type { Snippet } from "svelte";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { retry } from "#web/platform/loading/retry.ts";
  import Failure from "./Failure.svelte";

  interface Props {
    /** Imports a component that is not worth its weight until it is shown. */
    load: () => Promise<{ default: Part }>;
    children: Snippet<[Part]>;
  }

  const { load, children }: Props = $props();

  const part = resource(() => load());
</script>

{#if part.value}
  {@render children(part.value.default)}
{:else if part.error}
  <Failure error={part.error} onretry={() => retry(part)} />
{/if}
