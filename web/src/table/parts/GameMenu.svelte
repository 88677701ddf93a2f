<!-- What few need of a match: the hash that binds the server, and a way to report a name. -->
<script lang="ts">
  import type { Match } from "#api";
  import * as t from "#text/table";
  import { seatNames } from "#web/play/match-text.ts";
  import ReportName from "#web/standings/reports/ReportName.svelte";
  import CopyButton from "#web/ui/CopyButton.svelte";
  import Dialog from "#web/ui/Dialog.svelte";
  import Sentence from "#web/ui/Sentence.svelte";

  const { match, onclose }: { match: Match; onclose: () => void } = $props();

  const others = $derived(
    seatNames(match.seats).flatMap((label, seat) => {
      const { kind, name, mine } = match.seats[seat] ?? {};
      return kind === "human" && name && !mine
        ? [{ label, subject: { matchId: match.id, seat } }]
        : [];
    }),
  );
</script>

<Dialog open title={t.gameMenu()} {onclose}>
  <h3>{t.sealedDeal()}</h3>
  <p>
    <Sentence of={t.aboutFingerprint()} link="/fair-play#check" />
  </p>
  <code translate="no">{match.commitment}</code>
  <div class="row">
    <CopyButton text={match.commitment} size="small" />
    <ReportName names={others} />
  </div>
</Dialog>

<style>
  code {
    word-break: break-all;
    user-select: all;
  }

  div {
    justify-content: space-between;
  }
</style>
