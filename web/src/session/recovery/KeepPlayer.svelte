<!-- Offers a passkey, or else a recovery code, to a player who has something to lose and neither. -->
<script lang="ts" module>
  /** Who has answered, so that a second offer on the same page goes too. */
  let answeredBy = $state<string>();
</script>

<script lang="ts">
  import { tick } from "svelte";
  import { DAY } from "#api/days.ts";
  import * as t from "#text/session-recovery";
  import { api } from "#web/platform/api.ts";
  import { action, resource } from "#web/platform/loading/resource.svelte.ts";
  import { readStored, writeStored } from "#web/platform/storage/storage.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import { isOfThisDomain, passkeysWork } from "../passkeys/available.ts";
  import { session } from "../session.svelte.ts";
  import RecoveryCode from "./RecoveryCode.svelte";
  import { chiefStakeOf } from "./stakes.ts";

  const KEY = "own:offer-code-after";

  const isNumber = (value: unknown): value is number => typeof value === "number";
  const restForAWeek = (): unknown => writeStored(KEY, Date.now() + 7 * DAY);

  const offer = resource(async () => {
    if (!session.token || (readStored(KEY, isNumber) ?? 0) > Date.now()) return null;
    answeredBy = undefined;
    const [profile, byPasskey] = await Promise.all([api.profile(), passkeysWork()]);
    const hasWayBack = profile.hasRecoveryCode || profile.passkeys.some(isOfThisDomain);
    if (hasWayBack) restForAWeek();
    const stake = hasWayBack ? null : chiefStakeOf(profile);
    return stake && { stake, byPasskey };
  });

  let place = $state<HTMLElement>();
  let isKept = $state(false);
  /** After a prompt that came to nothing, as it does on a device with nowhere to keep a passkey. */
  let offersCodeToo = $state(false);

  function noteAnswer(): void {
    restForAWeek();
    answeredBy = session.player?.id;
  }

  const makePasskey = action(async () => (await import("../passkeys/prompts.ts")).makePasskey());

  async function keep(): Promise<void> {
    isKept = await makePasskey.run();
    offersCodeToo = !isKept;
    if (!isKept) return;
    noteAnswer();
    await tick();
    place?.focus({ preventScroll: true });
  }

  function close(): void {
    const next = place?.closest("dialog") ?? document.querySelector("h1");
    noteAnswer();
    next?.focus({ preventScroll: true });
  }
</script>

{#if offer.value && (isKept || answeredBy !== session.player?.id)}
  <section class="card row" aria-label={t.keepPlayer()} tabindex="-1" bind:this={place}>
    <p class="small" aria-live="polite">
      {#if isKept}
        <Sentence of={t.kept()} />
      {:else}
        {t.onlyHere({ stake: offer.value.stake })}
      {/if}
    </p>
    {#if !isKept}
      <div class="row">
        {#if offer.value.byPasskey}
          <Button variant="primary" size="small" busy={makePasskey.busy} onclick={keep}>
            {t.keepMine({ stake: offer.value.stake })}
          </Button>
        {:else}
          <RecoveryCode hasCode={false} size="small" ondone={close} />
        {/if}
        <Button variant="quiet" size="small" onclick={close}>{t.notNow()}</Button>
        {#if offersCodeToo}<RecoveryCode
            hasCode={false}
            size="small"
            isSecondChoice
            ondone={close}
          />{/if}
      </div>
      <FieldError error={makePasskey.error} />
    {/if}
  </section>
{/if}

<style>
  section {
    padding: var(--space-3) var(--space-4);
    outline: none;
  }

  section > p {
    flex: 1 1 14rem;
  }

  :global(dialog) section {
    --gap: var(--space-1);

    padding: 0;
    border: 0;
    box-shadow: none;
  }

  :global(dialog) :is(section, div) {
    justify-content: center;
  }
</style>
