<script lang="ts"></script>

<footer class="row small muted">
  <p>No adverts, no trackers, no sign-up.</p>
  <!-- What is no page of the site opens apart, since an installed app could not come back from it. -->
  <nav class="row" aria-label="About">
    <a href="/learn">Learn</a>
    <a href="/fair-play">Fair play</a>
    <a href="/privacy">Privacy</a>
    <a href="/notices.txt" rel="external" target="_blank">Notices</a>
    <a href="/api/openapi.json" rel="external" target="_blank">API</a>
  </nav>
</footer>

<style>
  footer {
    justify-content: space-between;
    gap: 0 var(--space-5);
    width: min(var(--page-width), 100% - 2 * var(--gutter));
    margin-inline: auto;
    padding-block: var(--space-4);
    border-top: 1px solid var(--line);
  }

  nav {
    --gap: 0 var(--space-5);
  }

  a {
    padding-block: var(--space-3);
    color: inherit;
  }
</style>
