<script lang="ts">
  import * as t from "#text/game-pieces";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";

  const { reason, onreset }: { reason: string; onreset: () => void } = $props();
</script>

<div class="card stack">
  <h2>{t.badAddress()}</h2>
  <FieldError error={reason} />
  <div><Button variant="primary" onclick={onreset}>{t.startAfresh()}</Button></div>
</div>
