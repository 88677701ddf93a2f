<script lang="ts">
  import { isPause } from "#api/transport.ts";
  import * as common from "#text/common";
  import * as t from "#text/ui";
  import { isOffline, messageOf } from "#web/platform/loading/faults.ts";
  import Button from "./Button.svelte";
  import Notice from "./Notice.svelte";
  import Sentence from "./Sentence.svelte";

  interface Props {
    error: unknown;
    busy?: boolean;
    isPage?: boolean;
    onretry: () => unknown;
  }

  const { error, busy, isPage, onretry }: Props = $props();

  const offline = $derived(isOffline(error));
  const isPaused = $derived(isPause(error));
</script>

<Notice
  title={isPaused ? t.pausedTitle() : offline ? t.offlineTitle() : t.failedTitle()}
  icon={isPaused ? "clock" : offline ? "offline" : "alert"}
  {isPage}
>
  <p role="alert">{isPaused ? t.loadsAfterPause() : messageOf(error)}</p>
  {#if offline}
    <p class="small muted">
      <Sentence of={t.loadsByItself()} games="/" />
    </p>
  {/if}
  <Button icon="repeat" {busy} onclick={() => onretry()}>{common.tryAgain()}</Button>
</Notice>
