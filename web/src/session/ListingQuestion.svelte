<!-- Asks a player who came by a party, at their first ranked result, whether to go on the boards. -->
<script lang="ts">
  import * as t from "#text/session";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import NameField from "#web/ui/NameField.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import { session } from "./session.svelte.ts";

  const { onanswered }: { onanswered: () => unknown } = $props();

  let name = $state(session.player?.name ?? "");

  const answer = action(async (unlisted: boolean) => {
    if (!unlisted) await session.setNameIfGiven(name);
    await api.setUnlisted(unlisted);
    await onanswered();
  });
</script>

<section class="stack" aria-label={t.publicBoards()}>
  <p><Sentence of={t.listingQuestion()} /></p>
  <NameField hint="" bind:value={name} />
  <div class="row">
    <Button size="small" busy={answer.busy} onclick={() => answer.run(false)}>{t.listMe()}</Button>
    <Button size="small" busy={answer.busy} onclick={() => answer.run(true)}>
      {t.leaveMeOff()}
    </Button>
  </div>
  <FieldError error={answer.error} />
</section>

<style>
  section {
    text-align: start;
  }
</style>
