<script lang="ts">
  import type { Challenge } from "#api";
  import { canShare, share } from "#web/platform/browser/share.ts";
  import { challengePath } from "#web/play/challenge-path.ts";
  import Button from "#web/ui/Button.svelte";
  import CopyButton from "#web/ui/CopyButton.svelte";
  import QrCode from "#web/ui/QrCode.svelte";
  import { shareText } from "./share-text.ts";

  const { challenge }: { challenge: Challenge } = $props();

  const text = $derived(shareText(challenge, location.origin));
</script>

{#if challenge.state === "open" && challenge.circle?.kind !== "party"}
  <section class="card stack">
    <h2>{challenge.circle ? "Tell the league" : "Challenge a friend"}</h2>
    <p class="message" data-share-text>{text}</p>
    <div class="row">
      <CopyButton {text} label="Copy the challenge" variant="primary" />
      {#if canShare()}<Button icon="share" onclick={() => share({ text })}>Share</Button>{/if}
    </div>
    <details>
      <summary class="disclosure">Show a QR code</summary>
      <QrCode text={location.origin + challengePath(challenge)} />
    </details>
  </section>
{/if}

<style>
  section {
    --gap: var(--space-3);
  }

  .message {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-m);
    background: var(--sunken);
    overflow-wrap: anywhere;
    user-select: all;
    white-space: pre-line;
  }
</style>
