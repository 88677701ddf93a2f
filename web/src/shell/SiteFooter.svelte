<script lang="ts">
  import * as t from "#text/shell";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import LanguageSwitch from "./LanguageSwitch.svelte";
</script>

<footer class="row small muted">
  <p>{t.promise()}</p>
  <!-- What is no page of the site opens apart, since an installed app could not come back from it. -->
  <nav class="row" aria-label={t.about()}>
    <a href={linkTo("/learn")}>{t.learn()}</a>
    <a href={linkTo("/fair-play")}>{t.fairPlay()}</a>
    <a href={linkTo("/privacy")}>{t.privacy()}</a>
    <a href="/notices.txt" rel="external" target="_blank">{t.notices()}</a>
    <a href="/api/openapi.json" rel="external" target="_blank">{t.api()}</a>
  </nav>
  <LanguageSwitch />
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
    --gap: 0 var(--space-4);
  }

  a {
    padding-block: var(--space-3);
    color: inherit;
  }
</style>
