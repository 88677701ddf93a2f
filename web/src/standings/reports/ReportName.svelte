<!-- One quiet button for a whole table of names. -->
<script lang="ts">
  import * as t from "#text/name-reports";
  import Button from "#web/ui/Button.svelte";
  import Lazy from "#web/ui/Lazy.svelte";
  import type { Reportable } from "./reportable.ts";

  const { names }: { names: readonly Reportable[] } = $props();

  /** The names as they stood when it was pressed, since a table may change order meanwhile. */
  let listed = $state.raw<readonly Reportable[]>([]);
</script>

{#if names.length > 0}
  <Button variant="quiet" size="small" icon="alert" onclick={() => (listed = names)}>
    {t.reportName()}
  </Button>
{/if}
{#if listed.length > 0}
  <Lazy load={() => import("./ReportDialog.svelte")} names={listed} onclose={() => (listed = [])} />
{/if}
