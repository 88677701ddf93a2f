<!-- What a friend will be sent, and the ways to send it. -->
<script lang="ts">
  import * as t from "#text/share";
  import { canShare, share } from "#web/platform/browser/share.ts";
  import Button from "#web/ui/Button.svelte";
  import CopyButton from "#web/ui/CopyButton.svelte";

  const { text }: { text: string } = $props();
</script>

<div class="row">
  {#if canShare()}
    <Button variant="primary" icon="share" onclick={() => share({ text })}>{t.send()}</Button>
  {/if}
  <CopyButton {text} variant={canShare() ? "secondary" : "primary"} />
</div>
<p data-share-text>{text}</p>

<style>
  div > :global(button) {
    flex: 1;
  }

  p {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-m);
    background: var(--sunken);
    font-size: var(--text-s);
    line-height: 1.3;
    overflow-wrap: anywhere;
    user-select: all;
    white-space: pre-line;
  }
</style>
