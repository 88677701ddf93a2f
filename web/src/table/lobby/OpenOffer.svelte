<!-- For a player whose offer waits for a stranger. -->
<script lang="ts">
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
  The next player who looks for an opponent can take it. It is unrated. You need not stay: it will
  be on the home page.
</p>
<PushOffer label="Tell me when it’s taken" />
<Button busy={withdraw.busy} onclick={() => withdraw.run()}>Withdraw the offer</Button>
<FieldError error={withdraw.error} />
