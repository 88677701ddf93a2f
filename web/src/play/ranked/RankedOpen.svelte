<script lang="ts">
  import { beforeNavigate } from "$app/navigation";
  import { randomId } from "#api/client.ts";
  import { ignoring } from "#api/transport.ts";
  import { listed } from "#rules/text.ts";
  import * as t from "#text/play";
  import { api } from "#web/platform/api.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import FieldError from "#web/ui/FieldError.svelte";
  import WithNames from "#web/ui/WithNames.svelte";
  import { describeMatch, othersIn } from "../match-text.ts";
  import { forgetGame } from "../open-games/games-in-play.ts";
  import type { RankedQuestion } from "./ranked-open.svelte.ts";

  const { question }: { question: RankedQuestion } = $props();

  const { open, answer } = $derived(question);
  const names = $derived(othersIn(open));
  const { title } = $derived(describeMatch(open));
  const isSolo = $derived(open.seats.length === 1);

  const resign = action(async () => {
    const move = { id: randomId(), seat: open.seat ?? 0, step: 0, move: { type: "resign" } };
    await api.move(open.id, move).catch(ignoring("match-over"));
    forgetGame(open.id);
    answer("new");
  });

  beforeNavigate(() => answer(null));
</script>

<Dialog open title={t.rankedOpenTitle()} alert onclose={() => answer(null)}>
  <p>
    <WithNames
      text={isSolo
        ? t.soloUnfinished({ title })
        : t.unfinishedWith({ title, names: listed(names) })}
      {names}
    />
  </p>
  <p class="small muted">
    {isSolo ? t.resigningIsUnsolved() : t.resigningIsLoss()}
  </p>
  <div class="stack">
    <Button variant="primary" autofocus onclick={() => answer("continue")}>{t.continueIt()}</Button>
    <Button icon="flag" busy={resign.busy} onclick={() => resign.run()}>
      {t.resignAndStart()}
    </Button>
    <Button variant="quiet" onclick={() => answer("new")}>{t.playUnranked()}</Button>
  </div>
  <FieldError error={resign.error} />
</Dialog>

<style>
  div {
    --gap: var(--space-2);
  }
</style>
