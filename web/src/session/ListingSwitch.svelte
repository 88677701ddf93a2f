<!-- Beside a name that is typed for friends. It starts as the player's own setting stands. -->
<script lang="ts">
  import { untrack } from "svelte";
  import * as t from "#text/session";
  import { api } from "#web/platform/api.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import Switch from "#web/ui/Switch.svelte";
  import { asAnyone, session } from "./session.svelte.ts";

  interface Props {
    /** The setting that is wanted, or `undefined` while it is the one that the player has. */
    change: boolean | undefined;
    /** Shows it only to a player who is on a board already. */
    onlyIfListed?: boolean;
  }

  let { change = $bindable(), onlyIfListed }: Props = $props();

  const profile = resource(() =>
    untrack(() => asAnyone(async () => (session.token ? api.profile() : null))),
  );
  const isUnlisted = $derived(profile.value?.unlisted ?? false);
  const isListed = $derived(
    !!profile.value && !isUnlisted && profile.value.bests.length + profile.value.dailies.length > 0,
  );
</script>

{#if onlyIfListed ? isListed : profile.value !== undefined}
  <Switch
    label={t.unlisted()}
    hint={t.unlistedHint({ isListed })}
    bind:checked={
      () => change ?? isUnlisted, (wanted) => (change = wanted === isUnlisted ? undefined : wanted)
    }
  />
{/if}
