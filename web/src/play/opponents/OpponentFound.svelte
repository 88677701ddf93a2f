<!-- Asks a searcher whether they will play, before any clock starts. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { QUICK_MATCH } from "#api/limits.ts";
  import type { GameId } from "#rules";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/play";
  import { api } from "#web/platform/api.ts";
  import { playSound } from "#web/platform/browser/sounds.svelte.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import { search, type Pairing } from "./search.svelte.ts";

  const { game, pairing }: { game: GameId; pairing: Pairing } = $props();

  let now = $state(api.serverNow());
  const secondsLeft = $derived(Math.max(Math.floor((pairing.answerBy - now) / 1000), 0));

  const accept = action(() => search.accept());

  onMount(() => {
    playSound("turn");
    const timer = setInterval(() => (now = api.serverNow()), 500);
    return () => clearInterval(timer);
  });

  // For a tab that is hidden. The page behind may set a title of its own at any time.
  $effect(() => {
    void now;
    const [own, shown] = [document.title, `● ${t.opponentFound()}`];
    document.title = shown;
    return () => {
      if (document.title === shown) document.title = own;
    };
  });
</script>

<Dialog open alert centred title={t.opponentFound()} onclose={search.stop}>
  <p role="status">
    {pairing.hasAccepted
      ? t.waitingForTheirAnswer()
      : t.pairingTerms({ title: GAME_TITLES[game], seconds: QUICK_MATCH.secondsPerStep })}
  </p>
  <p class="display numeric" role="timer" aria-label={t.timeToAnswer()}>
    {t.secondsLeft({ seconds: secondsLeft })}
  </p>
  <FieldError error={accept.error} />
  {#snippet actions()}
    <Button onclick={search.stop}>{t.decline()}</Button>
    <Button
      variant="primary"
      autofocus
      busy={accept.busy || pairing.hasAccepted}
      onclick={() => accept.run()}
    >
      {t.accept()}
    </Button>
  {/snippet}
</Dialog>
