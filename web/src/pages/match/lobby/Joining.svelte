<script lang="ts">
  import { api } from "#web/lib/api.ts";
  import { action } from "#web/lib/resource.svelte.ts";
  import { asPlayer, session } from "#web/lib/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import TextField from "#web/ui/TextField.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import Seats from "./Seats.svelte";

  const { live }: { live: LiveMatch } = $props();

  let name = $state(session.player?.name ?? "");

  const naming = action(() => session.goBy(name));
  const joining = action(async () => live.accept(await asPlayer(() => api.join(live.latest.id))));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await naming.run()) await joining.run();
  }
</script>

<Seats {live} />
<form class="stack" onsubmit={submit}>
  <TextField
    label="Your name"
    hint="No sign-up. Leave it empty and we’ll make one up."
    bind:value={name}
    error={naming.error}
    autocomplete="nickname"
    dir="auto"
  />
  <Button type="submit" variant="primary" size="large" busy={naming.busy || joining.busy}>
    Take a seat
  </Button>
  <FieldError error={joining.error} />
</form>
<Lazy load={() => import("../table/Watching.svelte")}>
  {#snippet children(Watching)}<Watching />{/snippet}
</Lazy>
