<!-- Links to this page in each language. By following them, the build finds the pages to prerender. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { LANGUAGE_CODES, LANGUAGES, withLanguage, type Language } from "#api/languages.ts";
  import { language } from "#text/language";
  import * as t from "#text/shell";
  import { address } from "#web/platform/addresses/address.svelte.ts";
  import { currentPath } from "#web/platform/addresses/navigation.ts";
  import { toast } from "#web/ui/toasts.svelte.ts";

  const here = address();
  const query = $derived(here.query);

  /** The server takes a choice out of the address as it remembers it, so one that is left never arrived. */
  const isUnheard = $derived((query.get("lang") ?? language()) !== language());

  $effect(() => {
    if (isUnheard) untrack(() => toast(t.languageNeedsNetwork()));
  });

  function choosing(code: Language): string {
    const kept = [...query].filter(([name]) => name !== "lang");
    return `${withLanguage(currentPath(), code)}?${new URLSearchParams([...kept, ["lang", code]])}`;
  }
</script>

<nav class="row" aria-label={t.language()} data-sveltekit-reload>
  {#each LANGUAGE_CODES as code (code)}
    {const { name, locale } = LANGUAGES[code]}
    <a href={choosing(code)} lang={locale} translate="no" aria-current={code === language()}>
      {name}
    </a>
  {/each}
</nav>

<style>
  nav {
    --gap: 0 var(--space-4);
    width: 100%;
  }

  a {
    padding-block: var(--space-3);
    color: inherit;
  }

  [aria-current="true"] {
    color: var(--ink);
    font-weight: 600;
    text-decoration: none;
  }
</style>
