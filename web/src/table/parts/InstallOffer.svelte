<script lang="ts">
  import * as t from "#text/table";
  import { installation } from "#web/platform/browser/install.svelte.ts";
  import { SITE_NAME } from "#web/platform/site.ts";
  import { isBoolean, readStored, writeStored } from "#web/platform/storage/storage.ts";
  import Banner from "#web/ui/Banner.svelte";
  import Button from "#web/ui/Button.svelte";

  const DECLINED_KEY = "install-declined";

  let isDeclined = $state(readStored(DECLINED_KEY, isBoolean) === true);

  function install(): void {
    void installation.prompt?.prompt();
    installation.prompt = undefined;
  }

  function decline(): void {
    isDeclined = true;
    writeStored(DECLINED_KEY, true);
  }
</script>

{#if !isDeclined}
  <Banner icon="download" onclose={decline}>
    {t.keepOnHomeScreen({ site: SITE_NAME })}
    {#if !installation.prompt}{t.howToInstall()}{/if}
    {#snippet action()}
      {#if installation.prompt}<Button size="small" onclick={install}>{t.install()}</Button>{/if}
    {/snippet}
  </Banner>
{/if}
