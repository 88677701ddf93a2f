<script lang="ts">
  import RecoverForm from "#web/session/recovery/RecoverForm.svelte";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";

  let open = $state(false);
</script>

<div class="row">
  <p class="small muted">Playing this on another device?</p>
  <Button size="small" onclick={() => (open = true)}>This is my seat</Button>
</div>

<Dialog bind:open title="Take your seat here">
  <p>
    On the device that you were playing on, open <b>You</b> and make a recovery code. Then enter it here.
  </p>
  <RecoverForm onrecovered={() => (open = false)} />
</Dialog>

<style>
  div {
    justify-content: space-between;
  }
</style>
