<script lang="ts">
  import * as t from "#text/friends";
  import { goTo } from "#web/platform/addresses/navigation.ts";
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
    await goTo(`/parties/${id}`);
  }
</script>

<NamedForm submitLabel={t.openParty()} audience={t.seenByGuests()} start={host}>
  <Switch label={t.playingToo()} hint={t.playingTooHint()} bind:checked={playing} />
  {#snippet afterName()}<ListingSwitch onlyIfListed bind:change={unlisted} />{/snippet}
</NamedForm>
