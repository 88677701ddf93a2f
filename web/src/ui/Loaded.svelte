<script lang="ts" generics="Value">
  import type { Snippet } from "svelte";
  import type { Resource } from "#web/platform/loading/resource.svelte.ts";
  import { retry } from "#web/platform/loading/retry.ts";
  import Failure from "./Failure.svelte";
  import Skeleton from "./Skeleton.svelte";

  interface Props {
    of: Resource<Value | undefined>;
    rows?: number;
    loading?: Snippet;
    children: Snippet<[Value]>;
  }

  const { of, rows, loading, children }: Props = $props();
</script>

{#if of.value !== undefined}
  {@render children(of.value)}
{:else if of.error}
  <Failure error={of.error} busy={of.loading} onretry={() => retry(of)} />
{:else if loading}
  {@render loading()}
{:else}
  <Skeleton {rows} />
{/if}
