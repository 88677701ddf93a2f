<script lang="ts">
  import * as t from "#text/ui";
  import { canShare, share } from "#web/platform/browser/share.ts";
  import Button from "./Button.svelte";
  import CopyButton from "./CopyButton.svelte";
  import QrCode from "./QrCode.svelte";
  import TextField from "./TextField.svelte";

  const { url, title }: { url: string; title: string } = $props();
</script>

<div class="invite">
  <div class="link stack">
    <TextField
      label={t.invitationLink()}
      value={url}
      readonly
      onfocus={({ currentTarget }) => currentTarget.select()}
    />
    <div class="row">
      <CopyButton text={url} label={t.copyLink()} variant="primary" />
      {#if canShare()}
        <Button icon="share" onclick={() => share({ title, url })}>{t.share()}</Button>
      {/if}
    </div>
  </div>
  <QrCode text={url} />
</div>

<style>
  .invite {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-4) var(--space-5);
  }

  .link {
    --gap: var(--space-3);
    flex: 1 1 14rem;
    min-width: 0;
  }

  .row > :global(*) {
    flex: 1 1 auto;
  }
</style>
