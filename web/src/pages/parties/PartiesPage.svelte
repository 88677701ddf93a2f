<script lang="ts">
  import { goto } from "$app/navigation";
  import { MAX_PARTY_PLAYERS } from "#api/limits.ts";
  import { plural } from "#rules/text.ts";
  import { api } from "#web/platform/api.ts";
  import { localDateText } from "#web/platform/format/dates.ts";
  import { playersText } from "#web/platform/format/numbers.ts";
  import { fresh } from "#web/platform/loading/fresh.svelte.ts";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { joinAs } from "#web/session/join-as.ts";
  import ListingSwitch from "#web/session/ListingSwitch.svelte";
  import { session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import LinkList from "#web/ui/LinkList.svelte";
  import NameField from "#web/ui/NameField.svelte";
  import Page from "#web/ui/Page.svelte";
  import Switch from "#web/ui/Switch.svelte";

  let name = $state(session.player?.name ?? "");
  let unlisted = $state<boolean>();
  let playing = $state(true);

  const own = fresh(async () => (session.token ? api.myParties() : []));
  const open = action(async () => {
    const { id } = await joinAs(
      playing ? name : "",
      () => api.createParty({ playing }),
      playing ? unlisted : undefined,
    );
    await goto(`/parties/${id}`);
  });
</script>

<Page
  title="Parties"
  lead="Join once, and play all evening. Up to {MAX_PARTY_PLAYERS} phones follow the host from game to game, with a running score."
  width="narrow"
>
  {#snippet actions()}<Button href="/join" icon="people">Join with a code</Button>{/snippet}
  <form class="card stack" onsubmit={submitTo(open)}>
    <h2>Host a party</h2>
    <Switch
      label="I’m playing too"
      hint="Turn this off to run it for a class, or from the big screen."
      bind:checked={playing}
    />
    {#if playing}
      <NameField bind:value={name} />
      <ListingSwitch onlyIfListed bind:change={unlisted} />
    {/if}
    <Button type="submit" variant="primary" size="large" busy={open.busy}>Open the party</Button>
    <FieldError error={open.error} />
  </form>
  <LinkList
    title="Your parties"
    links={(own.value ?? []).map(({ id, createdAt, ended, members, games }) => ({
      href: `/parties/${id}`,
      label: `${localDateText(createdAt)}${ended ? "" : ": still going"}`,
      note: `${playersText(members)} · ${plural(games.length, "game")}`,
    }))}
  />
</Page>
