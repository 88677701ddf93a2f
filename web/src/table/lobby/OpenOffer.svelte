<!-- For a player whose offer waits for a stranger. -->
<script lang="ts">
  import * as t from "#text/lobby";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { searching } from "#web/play/opponents/searching.svelte.ts";
  import PushOffer from "#web/session/push/PushOffer.svelte";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";

  const { live }: { live: LiveMatch } = $props();

  const withdraw = action(async () => {
    live.accept(await api.cancel(live.latest.id));
    searching.noteWithdrawal();
  });
</script>

<p>
  {t.aboutOffer()}
</p>
<PushOffer label={t.tellWhenTaken()} />
<Button busy={withdraw.busy} onclick={() => withdraw.run()}>{t.withdraw()}</Button>
<FieldError error={withdraw.error} />
