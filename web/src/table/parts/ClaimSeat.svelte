<script lang="ts">
  import * as t from "#text/table";
  import Button from "#web/ui/Button.svelte";
  import Lazy from "#web/ui/Lazy.svelte";

  let presses = $state(0);
</script>

<div class="row">
  <p class="small muted">{t.onAnotherDevice()}</p>
  <Button size="small" onclick={() => presses++}>{t.mySeat()}</Button>
</div>

{#key presses}
  {#if presses > 0}<Lazy load={() => import("./ClaimSeatDialog.svelte")} />{/if}
{/key}

<style>
  div {
    justify-content: space-between;
  }
</style>
