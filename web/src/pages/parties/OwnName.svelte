<!-- Tells a player which of a party's made-up names is theirs. -->
<script lang="ts">
  const { name }: { name: string } = $props();
</script>

<p class="card">In this party you are <b class="display">{name}</b></p>

<style>
  p {
    text-align: center;
  }

  b {
    display: block;
    font-size: var(--text-xl);
  }
</style>
