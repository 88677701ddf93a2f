<script lang="ts">
  import { untrack } from "svelte";
  import { goto } from "$app/navigation";
  import { PARTY_CODE } from "#api/limits.ts";
  import { api } from "#web/platform/api.ts";
  import { messageOf } from "#web/platform/loading/faults.ts";
  import { action, resource, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { asAnyone, session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Page from "#web/ui/Page.svelte";
  import TextField from "#web/ui/TextField.svelte";
  import { enter } from "./enter.ts";
  import NameChoice from "./NameChoice.svelte";
  import { partyFinder } from "./party-finder.ts";

  let code = $state("");
  let name = $state(session.player?.name ?? "");
  let unlisted = $state<boolean>();

  const findParty = partyFinder();

  // Only the party can say whether to ask for a name, so a whole code is looked up as it is typed.
  const found = resource(async () => {
    const isWhole = code.match(/\p{L}/gu)?.length === PARTY_CODE.length;
    return untrack(() => {
      [join.error, show.error] = [null, null];
      return isWhole ? findParty(code) : undefined;
    });
  });

  const join = action(async () => {
    const wasShown = found.value !== undefined;
    const { id } = await findParty(code);
    // The host may have switched to made-up names since.
    const party = await asAnyone(() => api.party(id));
    found.set(party);
    if (!wasShown && !party.madeUpNames) return;
    await enter(party, name, unlisted);
    await goto(`/parties/${id}`);
  });

  const show = action(async () => goto(`/screen/${(await findParty(code)).id}`));

  const codeError = $derived(
    found.value ? null : (join.error ?? show.error ?? (found.error && messageOf(found.error))),
  );
</script>

<Page title="Join a party" lead="Type the code from the host’s screen. No sign-up." width="narrow">
  <form class="card stack" onsubmit={submitTo(join)}>
    <div class="code">
      <TextField
        label="Party code"
        hint="{PARTY_CODE.length} letters"
        bind:value={code}
        error={codeError}
        autocapitalize="characters"
        spellcheck={false}
      />
    </div>
    {#if found.value}
      <NameChoice party={found.value} bind:name bind:unlisted error={join.error} />
    {/if}
    <Button type="submit" variant="primary" size="large" busy={join.busy}>Join the party</Button>
    <Button variant="quiet" icon="eye" onclick={() => show.run()}>
      Use this as the big screen
    </Button>
  </form>
  <p class="muted">No code? <a href="/friends?start=party">Host a party</a>.</p>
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
