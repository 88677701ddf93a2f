<!--
  Draws a large part of a page in a task of its own, so that a slow phone never freezes for long.
  Parts come in the order written. Put nothing under one but another, or it will be pushed down.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { nextTask } from "#web/lib/tasks.ts";

  const { children }: { children: Snippet } = $props();

  let isDue = $state(false);
  void nextTask().then(() => (isDue = true));
</script>

{#if isDue}{@render children()}{/if}
