<!-- Starts something that friends will see under the player's name, and so asks for that name. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import * as t from "#text/friends";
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

  const { submitLabel, start, audience = t.seenByFriends(), children, afterName }: Props = $props();

  const present = session.player?.name;
  let name = $state(hasChosenName() ? (present ?? "") : "");

  const ifEmpty = $derived(
    name === present ? "" : present ? t.emptyKeepsName({ name: present }) : t.emptyMakesUpName(),
  );

  const starting = action(() => start(name));
</script>

<form class="stack" onsubmit={submitTo(starting)}>
  {@render children()}
  <NameField
    bind:value={name}
    hint="{audience} {ifEmpty}"
    names={[present ?? ""]}
    error={starting.error}
  />
  {@render afterName?.()}
  <Button type="submit" variant="primary" size="large" busy={starting.busy}>{submitLabel}</Button>
</form>
