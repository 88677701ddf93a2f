<script lang="ts">
  import { announce } from "#web/lib/announcer.svelte.ts";
  import { action, submitTo } from "#web/lib/resource.svelte.ts";
  import { session } from "#web/lib/session.svelte.ts";
  import Button from "./Button.svelte";
  import TextField from "./TextField.svelte";

  const { label = "Your name", onsaved }: { label?: string; onsaved?: () => void } = $props();

  let name = $derived(session.player?.name ?? "");
  let saved = $state<string>();

  const save = action(async () => {
    saved = name = (await session.rename(name)).name;
    announce(`Your name is now ${name}.`);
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
        {name === saved ? "Saved" : "Save"}
      </Button>
    {/snippet}
  </TextField>
</form>
