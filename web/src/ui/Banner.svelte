<!-- News that stands above a page until it is out of date, or is closed. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import * as t from "#text/ui";
  import Button from "./Button.svelte";
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons.ts";

  interface Props {
    icon: IconName;
    onclose?: () => void;
    children: Snippet;
    /** A button, after the text. */
    action?: Snippet;
  }

  const { icon, onclose, children, action }: Props = $props();
</script>

<div class="card small">
  <Icon name={icon} />
  <p role="status">{@render children()}</p>
  {@render action?.()}
  {#if onclose}
    <Button variant="quiet" size="small" icon="close" aria-label={t.dismiss()} onclick={onclose} />
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--tap);
    padding: var(--space-1) var(--space-3);
    margin-block: var(--space-2);
  }

  div > :global(:not(p)) {
    flex: none;
  }

  p {
    flex: 1;
  }
</style>
