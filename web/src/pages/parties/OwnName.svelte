<!-- Tells a player which of a party's made-up names is theirs. -->
<script lang="ts">
  import * as t from "#text/party";
  import Sentence from "#web/ui/Sentence.svelte";

  const { name }: { name: string } = $props();
</script>

<p class="card">
  <Sentence of={t.ownName({ name })}>
    {#snippet own(text)}<b class="display" translate="no">{text}</b>{/snippet}
  </Sentence>
</p>

<style>
  p {
    text-align: center;
  }

  b {
    display: block;
    font-size: var(--text-xl);
  }
</style>
