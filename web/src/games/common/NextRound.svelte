<!-- Puts a round's result away. It stays in view however long the result is. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "#web/ui/Button.svelte";

  const { onclick, children }: { onclick: () => void; children: Snippet } = $props();
</script>

<div>
  <Button variant="primary" autofocus {onclick}>{@render children()}</Button>
</div>

<style>
  div {
    position: sticky;
    bottom: var(--space-2);
    display: grid;
    width: min(100%, 22rem);
    margin-inline: auto;
  }
</style>
