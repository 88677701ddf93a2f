<script lang="ts">
  import * as shell from "#text/shell";
  import * as t from "#text/table";
  import RecoverForm from "#web/session/recovery/RecoverForm.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import Sentence from "#web/ui/Sentence.svelte";

  let open = $state(true);
</script>

<Dialog bind:open title={t.takeSeatHere()}>
  <RecoverForm onrecovered={() => (open = false)} />
  <p class="small muted">
    <Sentence of={t.whereToGetCode({ page: shell.you() })} />
  </p>
</Dialog>
