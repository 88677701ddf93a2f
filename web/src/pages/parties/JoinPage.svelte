<script lang="ts">
  import { goto } from "$app/navigation";
  import { PARTY_CODE } from "#api/limits.ts";
  import { api } from "#web/platform/api.ts";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { joinAs } from "#web/session/join-as.ts";
  import ListingSwitch from "#web/session/ListingSwitch.svelte";
  import { asPlayer, session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import NameField from "#web/ui/NameField.svelte";
  import Page from "#web/ui/Page.svelte";
  import TextField from "#web/ui/TextField.svelte";

  let code = $state("");
  let name = $state(session.player?.name ?? "");
  let unlisted = $state<boolean>();
  let partyId = "";

  // The code is tried first, by one player: a new one for each slip would use up a class's share.
  const find = action(async () => {
    ({ id: partyId } = await asPlayer(() => api.joinParty(code, { playing: false })));
  });
  const join = action(async () => {
    if (!(await find.run())) return;
    await joinAs(name, () => api.enterParty(partyId), unlisted);
    await goto(`/parties/${partyId}`);
  });

  async function show(): Promise<void> {
    if (await find.run()) await goto(`/screen/${partyId}`);
  }
</script>

<Page title="Join a party" lead="Type the code from the host’s screen. No sign-up." width="narrow">
  <form class="card stack" onsubmit={submitTo(join)}>
    <div class="code">
      <TextField
        label="Party code"
        hint="{PARTY_CODE.length} letters"
        bind:value={code}
        error={find.error}
        autocapitalize="characters"
        spellcheck={false}
      />
    </div>
    <NameField hint="One that the others will know." bind:value={name} />
    <ListingSwitch onlyIfListed bind:change={unlisted} />
    <Button type="submit" variant="primary" size="large" busy={join.busy}>Join the party</Button>
    <FieldError error={join.error} />
    <Button variant="quiet" icon="eye" onclick={show}>Use this as the big screen</Button>
  </form>
  <p class="muted">No code? <a href="/parties">Host a party</a>.</p>
</Page>

<style>
  .code :global(input) {
    min-height: 3.5rem;
    font-size: 1.75rem;
    font-weight: 700;
    letter-spacing: 0.2em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
