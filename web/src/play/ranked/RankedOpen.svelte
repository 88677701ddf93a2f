<script lang="ts">
  import { beforeNavigate } from "$app/navigation";
  import { randomId } from "#api/client.ts";
  import { ignoring } from "#api/transport.ts";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import { describeMatch } from "../match-text.ts";
  import { forgetGame } from "../open-games/games-in-play.ts";
  import type { RankedQuestion } from "./ranked-open.svelte.ts";

  const { question }: { question: RankedQuestion } = $props();

  const { open, answer } = $derived(question);
  const { title, opponents } = $derived(describeMatch(open));
  const isSolo = $derived(open.seats.length === 1);

  const resign = action(async () => {
    const move = { id: randomId(), seat: open.seat ?? 0, step: 0, move: { type: "resign" } };
    await api.move(open.id, move).catch(ignoring("match-over"));
    forgetGame(open.id);
    answer("new");
  });

  beforeNavigate(() => answer(null));
</script>

<Dialog open title="You have a ranked game open" alert onclose={() => answer(null)}>
  <p>
    Your {title} game{isSolo ? "" : ` ${opponents}`} is unfinished, and one is ranked at a time.
  </p>
  <p class="small muted">
    {isSolo
      ? "Resigning it counts as unsolved."
      : "Resigning it is a loss, which is rated if you have moved."}
  </p>
  <div class="stack">
    <Button variant="primary" autofocus onclick={() => answer("continue")}>Continue it</Button>
    <Button icon="flag" busy={resign.busy} onclick={() => resign.run()}>
      Resign it, and start anew
    </Button>
    <Button variant="quiet" onclick={() => answer("new")}>Play an unranked game</Button>
  </div>
  <FieldError error={resign.error} />
</Dialog>

<style>
  div {
    --gap: var(--space-2);
  }
</style>
