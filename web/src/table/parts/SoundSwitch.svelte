<script lang="ts">
  import type { Snippet } from "svelte";
  import { sounds, toggleSounds } from "#web/platform/browser/sounds.svelte.ts";
  import Button from "#web/ui/Button.svelte";

  const { children }: { children: Snippet } = $props();
</script>

<Button
  variant="quiet"
  icon={sounds.isOn ? "sound" : "mute"}
  aria-pressed={sounds.isOn}
  onclick={toggleSounds}
>
  {@render children()}
</Button>
