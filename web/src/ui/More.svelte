<!-- Something that few need, folded away. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    open?: boolean;
    children: Snippet;
  }

  let { title, open = $bindable(false), children }: Props = $props();

  // A binding would close a fold that was opened before the script came.
  function unfold(details: HTMLDetailsElement): void {
    if (open) details.open = true;
  }
</script>

<details ontoggle={({ currentTarget }) => (open = currentTarget.open)} {@attach unfold}>
  <summary>{title}</summary>
  {@render children()}
</details>

<style>
  summary {
    width: fit-content;
    padding: var(--space-2) var(--space-1);
    border-radius: var(--radius-s);
    color: var(--ink-soft);
    font-weight: 600;
  }
</style>
