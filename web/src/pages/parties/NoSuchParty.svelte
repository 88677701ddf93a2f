<script lang="ts">
  import NotFound from "#web/shell/NotFound.svelte";
</script>

<NotFound
  title="No such party"
  reason="Its link may have been cut short, or it was more than a month ago."
/>
