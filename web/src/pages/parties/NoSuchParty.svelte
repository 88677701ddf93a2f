<script lang="ts">
  import * as t from "#text/party";
  import NotFound from "#web/shell/NotFound.svelte";
</script>

<NotFound title={t.noSuchParty()} reason={t.noSuchPartyReason()} />
