<script lang="ts">
  import * as t from "#text/session";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import TextField from "#web/ui/TextField.svelte";
  import { session } from "./session.svelte.ts";

  const { label = t.yourName(), onsaved }: { label?: string; onsaved?: () => void } = $props();

  let name = $derived(session.player?.name ?? "");
  let saved = $state<string>();

  const save = action(async () => {
    saved = name = (await session.rename(name)).name;
    announce(t.renamed({ name }));
    onsaved?.();
  });
</script>

<form onsubmit={submitTo(save)}>
  <TextField
    {label}
    bind:value={name}
    keepsDraft={false}
    error={save.error}
    autocomplete="nickname"
    dir="auto"
  >
    {#snippet after()}
      <Button type="submit" icon={name === saved ? "check" : undefined} busy={save.busy}>
        {name === saved ? t.saved() : t.save()}
      </Button>
    {/snippet}
  </TextField>
</form>
