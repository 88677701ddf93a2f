<!-- Makes a challenge of a finished match, and hands its message to the share sheet or the clipboard. -->
<script lang="ts">
  import * as t from "#text/share";
  import { api } from "#web/platform/api.ts";
  import { canShare, copyText, share } from "#web/platform/browser/share.ts";
  import { action, resource, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import { hasChosenName, noteNameChosen } from "#web/session/asked-name.ts";
  import { asPlayer, session } from "#web/session/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import Loaded from "#web/ui/Loaded.svelte";
  import NameField from "#web/ui/NameField.svelte";
  import { messageOf } from "./message.ts";
  import Message from "./Message.svelte";

  const { id, onclose }: { id: string; onclose: () => void } = $props();

  let asksName = $state(!hasChosenName());
  let name = $state("");
  let isCopied = $state(false);

  const message = resource(async () => {
    const [challenge, match, { day, streak }] = await asPlayer(() =>
      Promise.all([api.createChallenge({ from: id }), api.match(id), api.today()]),
    );
    const days = match.daily?.day === day && streak.keptToday ? streak.current : undefined;
    return messageOf({ challenge, match, streak: days }, location.origin);
  });

  const giveName = action(async () => {
    await session.setNameIfGiven(name);
    noteNameChosen();
    asksName = false;
  });

  // A browser may refuse, so long after the tap. The buttons are there for that.
  $effect(() => {
    const text = message.value;
    if (asksName || text === undefined) return;
    if (canShare()) void share({ text });
    else void copyText(text).then((copied) => (isCopied = copied));
  });
</script>

<Dialog open title={t.challengeFriend()} {onclose}>
  {#if asksName}
    <form class="stack" onsubmit={submitTo(giveName)}>
      <NameField
        bind:value={name}
        hint={t.nameHint({ name: session.player?.name ?? "" })}
        names={[session.player?.name ?? ""]}
        error={giveName.error}
      />
      <Button type="submit" variant="primary" icon="share" busy={giveName.busy}>{t.share()}</Button>
    </form>
  {:else}
    <p class="muted" role="status">
      {isCopied ? t.copied() : t.linkGivesDeal()}
    </p>
    <Loaded of={message} rows={4}>
      {#snippet children(text)}<Message {text} />{/snippet}
    </Loaded>
  {/if}
</Dialog>
