<script lang="ts">
  import { canShare, share } from "#web/platform/browser/share.ts";
  import Button from "#web/ui/Button.svelte";
  import CopyButton from "#web/ui/CopyButton.svelte";

  const { text }: { text: string } = $props();
</script>

<CopyButton {text} label="Copy result" />
{#if canShare()}<Button icon="share" onclick={() => share({ text })}>Share</Button>{/if}
