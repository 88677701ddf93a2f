<script lang="ts">
  import { goto } from "$app/navigation";
  import { api } from "#web/platform/api.ts";
  import { joinAs } from "#web/session/join-as.ts";
  import ListingSwitch from "#web/session/ListingSwitch.svelte";
  import { keepDraft } from "#web/ui/drafts.ts";
  import Switch from "#web/ui/Switch.svelte";
  import NamedForm from "./NamedForm.svelte";

  let playing = $state(true);
  let unlisted = $state<boolean>();

  keepDraft("playing", { read: () => playing, write: (kept) => (playing = kept) });

  async function host(name: string): Promise<void> {
    const { id } = await joinAs(name, () => api.createParty({ playing }), unlisted);
    await goto(`/parties/${id}`);
  }
</script>

<NamedForm submitLabel="Open the party" audience="Your guests will see it." start={host}>
  <Switch
    label="I’m playing too"
    hint="Turn this off to run it for a class, or from the big screen."
    bind:checked={playing}
  />
  {#snippet afterName()}<ListingSwitch onlyIfListed bind:change={unlisted} />{/snippet}
</NamedForm>
