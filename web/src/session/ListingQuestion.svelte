<!-- Asks a player who came by a party, at their first ranked result, whether to go on the boards. -->
<script lang="ts">
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import NameField from "#web/ui/NameField.svelte";
  import { session } from "./session.svelte.ts";

  const { onanswered }: { onanswered: () => unknown } = $props();

  let name = $state(session.player?.name ?? "");

  const answer = action(async (unlisted: boolean) => {
    if (!unlisted) await session.setNameIfGiven(name);
    await api.setUnlisted(unlisted);
    await onanswered();
  });
</script>

<section class="stack" aria-label="The public boards">
  <p>
    <b>Go on the public boards?</b> Anyone could then see this name. So far, only your friends have.
  </p>
  <NameField hint="" bind:value={name} />
  <div class="row">
    <Button size="small" busy={answer.busy} onclick={() => answer.run(false)}>Put me on</Button>
    <Button size="small" busy={answer.busy} onclick={() => answer.run(true)}>Keep me off</Button>
  </div>
  <FieldError error={answer.error} />
</section>

<style>
  section {
    text-align: start;
  }
</style>
