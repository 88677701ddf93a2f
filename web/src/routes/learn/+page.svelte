<script lang="ts">
  import LearnPage from "#web/pages/learn/LearnPage.svelte";
</script>

<LearnPage />
