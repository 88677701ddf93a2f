<!-- Asks someone who is joining for a name, unless the party makes them up. -->
<script lang="ts">
  import type { Party } from "#api";
  import * as t from "#text/party";
  import ListingSwitch from "#web/session/ListingSwitch.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import NameField from "#web/ui/NameField.svelte";

  interface Props {
    party: Party;
    name: string;
    unlisted: boolean | undefined;
    /** Why joining failed. */
    error: string | null;
  }

  let { party, name = $bindable(), unlisted = $bindable(), error }: Props = $props();
</script>

{#if party.madeUpNames}
  <p class="muted">{t.namesHereAreMadeUp()}</p>
  <FieldError {error} />
{:else}
  <NameField hint={t.nameHint()} bind:value={name} {error} />
  <ListingSwitch onlyIfListed bind:change={unlisted} />
{/if}
