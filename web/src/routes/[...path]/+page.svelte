<script lang="ts">
  import NotFound from "#web/shell/NotFound.svelte";
</script>

<NotFound />
