<script lang="ts">
  import * as t from "#text/document";
  import MatchPage from "#web/pages/match/MatchPage.svelte";
  import LinkPreview from "#web/ui/LinkPreview.svelte";

  const { params } = $props();
</script>

<LinkPreview
  id={params.id}
  title={(game) => t.invitationTitle({ game })}
  description={t.invitationDescription()}
/>
<MatchPage {params} />
