<script lang="ts">
  import { untrack } from "svelte";
  import * as t from "#text/party-screen";
  import { LiveParty } from "#web/play/party/live-party.svelte.ts";
  import Failure from "#web/ui/Failure.svelte";
  import Head from "#web/ui/Head.svelte";
  import Page from "#web/ui/Page.svelte";
  import Skeleton from "#web/ui/Skeleton.svelte";
  import NoSuchParty from "../NoSuchParty.svelte";
  import Screen from "./Screen.svelte";

  const { id }: { id: string } = $props();

  const live = LiveParty.of(untrack(() => id));

  $effect(() => untrack(() => live.hold("screen")));
</script>

{#if live.isGone}
  <NoSuchParty />
{:else if live.party}
  <Head title={t.title()} />
  <Screen party={live.party} onchange={live.accept} isUnreachable={live.error !== null} />
{:else}
  <Page title={t.title()} description={t.description()}>
    {#if live.error}<Failure error={live.error} onretry={live.refresh} />{:else}<Skeleton />{/if}
  </Page>
{/if}
