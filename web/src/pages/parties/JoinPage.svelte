<script lang="ts">
  import { untrack } from "svelte";
  import { PARTY_CODE } from "#api/limits.ts";
  import * as t from "#text/party";
  import { goTo } from "#web/platform/addresses/navigation.ts";
  import { api } from "#web/platform/api.ts";
  import { messageOf } from "#web/platform/loading/faults.ts";
  import { action, resource, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { asAnyone, session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Page from "#web/ui/Page.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import TextField from "#web/ui/TextField.svelte";
  import { enter } from "./enter.ts";
  import NameChoice from "./NameChoice.svelte";
  import { partyFinder } from "./party-finder.ts";

  let typed = $state("");
  let name = $state(session.player?.name ?? "");
  let unlisted = $state<boolean>();

  // A Chinese or Japanese keyboard may type full-width letters.
  const code = $derived(typed.normalize("NFKC"));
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
    await goTo(`/parties/${id}`);
  });

  const show = action(async () => goTo(`/screen/${(await findParty(code)).id}`));

  const codeError = $derived(
    found.value ? null : (join.error ?? show.error ?? (found.error && messageOf(found.error))),
  );
</script>

<Page title={t.joinTitle()} lead={t.joinLead()} width="narrow">
  <form class="card stack" onsubmit={submitTo(join)}>
    <div class="code">
      <TextField
        label={t.code()}
        hint={t.codeLength({ count: PARTY_CODE.length })}
        bind:value={typed}
        error={codeError}
        autocapitalize="characters"
        spellcheck={false}
      />
    </div>
    {#if found.value}
      <NameChoice party={found.value} bind:name bind:unlisted error={join.error} />
    {/if}
    <Button type="submit" variant="primary" size="large" busy={join.busy}>{t.join()}</Button>
    <Button variant="quiet" icon="eye" busy={show.busy} onclick={() => show.run()}>
      {t.useAsBigScreen()}
    </Button>
  </form>
  <p class="muted"><Sentence of={t.noCode()} host="/friends?start=party" /></p>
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
