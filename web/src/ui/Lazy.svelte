<!-- Shows a component that is not worth its weight until then. Any other props are passed to it. -->
<script lang="ts" generics="Props extends object">
  import type { Component } from "svelte";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import { retry } from "#web/platform/loading/retry.ts";
  import { awaitPart } from "./awaited-parts.svelte.ts";
  import Failure from "./Failure.svelte";
  import { presses } from "./presses/guard.ts";

  type Passed = NoInfer<Props extends Record<string, never> ? unknown : Props>;

  const { load, ...props }: { load: () => Promise<{ default: Component<Props> }> } & Passed =
    $props();

  const part = resource(() => load());

  const wasAskedFor = presses.isExpecting(performance.now());
  $effect(() => (wasAskedFor && part.loading ? awaitPart() : undefined));
</script>

{#if part.value}
  <part.value.default {...props as Props} />
{:else if part.error}
  <Failure error={part.error} onretry={() => retry(part)} />
{/if}
