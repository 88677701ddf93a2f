<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "#web/ui/Icon.svelte";
  import type { IconName } from "#web/ui/icons.ts";

  const { icon, children }: { icon: IconName; children: Snippet } = $props();
</script>

<strong><Icon name={icon} />{@render children()}</strong>

<style>
  strong {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--gold);
  }
</style>
