<script lang="ts">
  import * as me from "#text/me";
  import * as t from "#text/privacy";
  import { CONTACT_EMAIL, SITE_NAME } from "#web/platform/site.ts";
  import Page from "#web/ui/Page.svelte";
  import Sentence from "#web/ui/Sentence.svelte";

  // An address may hold `?`, `#` or `%`, which mean something else in a link.
  const mailto = `mailto:${CONTACT_EMAIL.split("@").map(encodeURIComponent).join("@")}`;
</script>

<Page title={t.title()} lead={t.lead()} width="narrow">
  <div class="prose">
    <h2>{t.browserHeading()}</h2>
    <p>{t.storage({ site: SITE_NAME })}</p>
    <p>{t.keyCookie()}</p>
    <p>{t.languageCookie()}</p>
    <p>{t.passkey()}</p>

    <h2>{t.serverHeading()}</h2>
    <p>{t.weKeep()}</p>
    <ul>
      <li>{t.keptIdentity()}</li>
      <li>{t.keptKeys()}</li>
      <li>{t.keptPasskey()}</li>
      <li>{t.keptGames()}</li>
      <li>{t.keptScores()}</li>
      <li>{t.keptDailies()}</li>
      <li>{t.keptReports()}</li>
      <li>{t.keptPush()}</li>
    </ul>
    <p>{t.retention()}</p>
    <p>{t.networkAddress()}</p>

    <h2>{t.othersHeading()}</h2>
    <p>{t.othersSee({ setting: me.keepUnlisted() })}</p>

    <h2>{t.takingBackHeading()}</h2>
    <p><Sentence of={t.takingBack()} me="/me" /></p>

    {#if CONTACT_EMAIL}
      <h2>{t.ownerHeading()}</h2>
      <p><Sentence of={t.contact({ site: SITE_NAME, address: CONTACT_EMAIL })} mail={mailto} /></p>
    {/if}
  </div>
</Page>
