<script lang="ts">
  import * as t from "#text/me";
  import { readJournals } from "#web/coach/journal/journal.ts";
  import { api } from "#web/platform/api.ts";
  import { download } from "#web/platform/browser/download.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { eraseDeviceGames, exportDeviceGames } from "#web/play/device/own-data.ts";
  import { session } from "#web/session/session.svelte.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Confirm from "#web/ui/Confirm.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Sentence from "#web/ui/Sentence.svelte";

  const { ondeleted }: { ondeleted: () => void } = $props();

  let isDeleting = $state(false);

  const save = action(async () => {
    const onSite = session.token ? await api.exportData() : {};
    const here = { deviceGames: await exportDeviceGames(), progress: readJournals() };
    const data = JSON.stringify({ ...onSite, ...here }, null, 2);
    download(t.dataFile(), data, "application/json");
    announce(t.downloaded());
  });

  async function erase(): Promise<void> {
    if (session.token) await api.deleteMe();
    await eraseDeviceGames();
    ondeleted();
  }
</script>

<p class="muted"><Sentence of={t.takeCopy()} privacy="/privacy" /></p>
<div class="stack">
  <Button icon="download" busy={save.busy} onclick={() => save.run()}>{t.download()}</Button>
  <Button onclick={() => (isDeleting = true)}>{t.deleteMe()}</Button>
</div>
<FieldError error={save.error} />

<Confirm
  bind:open={isDeleting}
  title={t.deleteQuestion()}
  confirmLabel={t.deleteForGood()}
  danger
  onconfirm={erase}
>
  <p>{t.deleteWarning()}</p>
  <p><strong>{t.cannotUndo()}</strong></p>
</Confirm>

<style>
  div {
    --gap: var(--space-3);
  }
</style>
