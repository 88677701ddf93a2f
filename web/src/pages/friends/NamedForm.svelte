<!-- Starts something that friends will see under the player's name, and so asks for that name. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { hasChosenName } from "#web/session/asked-name.ts";
  import { session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import NameField from "#web/ui/NameField.svelte";

  interface Props {
    submitLabel: string;
    /** The name may be empty. */
    start: (name: string) => Promise<unknown>;
    /** Who will see the name. */
    audience?: string;
    /** The fields that come before the name. */
    children: Snippet;
    /** What comes between the name and the button. */
    afterName?: Snippet;
  }

  const {
    submitLabel,
    start,
    audience = "Your friends will see it, and so will the leaderboards.",
    children,
    afterName,
  }: Props = $props();

  const present = session.player?.name;
  let name = $state(hasChosenName() ? (present ?? "") : "");

  const ifEmpty = $derived(
    name === present
      ? ""
      : `Leave it empty ${present ? `to stay ${present}` : "for a made-up name"}.`,
  );

  const starting = action(() => start(name));
</script>

<form class="stack" onsubmit={submitTo(starting)}>
  {@render children()}
  <NameField bind:value={name} hint="{audience} {ifEmpty}" error={starting.error} />
  {@render afterName?.()}
  <Button type="submit" variant="primary" size="large" busy={starting.busy}>{submitLabel}</Button>
</form>
