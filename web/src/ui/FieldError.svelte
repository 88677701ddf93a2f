<script lang="ts">
  import Icon from "./Icon.svelte";

  const { error, id }: { error: string | null | undefined; id?: string } = $props();
</script>

{#if error}
  <p {id} role="alert"><Icon name="alert" /> <span>{error}</span></p>
{/if}

<style>
  p {
    display: flex;
    gap: var(--space-1);
    color: var(--bad);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.3;
    text-align: start;
  }

  span {
    min-width: 0;
  }
</style>
