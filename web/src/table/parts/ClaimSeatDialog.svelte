<script lang="ts">
  import RecoverForm from "#web/session/recovery/RecoverForm.svelte";
  import Dialog from "#web/ui/Dialog.svelte";

  let open = $state(true);
</script>

<Dialog bind:open title="Take your seat here">
  <RecoverForm onrecovered={() => (open = false)} />
  <p class="small muted">
    To get a code, open <b>You</b> on the device that you were playing on.
  </p>
</Dialog>
