<script lang="ts">
  import * as t from "#text/table";
</script>

<div role="status"><span class="visually-hidden">{t.settingTable()}</span></div>

<style>
  div {
    max-width: 45rem;
    height: min(70svh, 100vw);
    margin: var(--space-4) auto;
    border-radius: var(--radius-l);
    background: var(--sunken);
    animation: pulse 1.4s ease-in-out infinite;
  }
</style>
