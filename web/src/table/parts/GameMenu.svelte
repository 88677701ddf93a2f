<!-- What few need of a match: the hash that binds the server, and a way to report a name. -->
<script lang="ts">
  import type { Match } from "#api";
  import { seatNames } from "#web/play/match-text.ts";
  import ReportName from "#web/standings/reports/ReportName.svelte";
  import CopyButton from "#web/ui/CopyButton.svelte";
  import Dialog from "#web/ui/Dialog.svelte";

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

<Dialog open title="Game menu" {onclose}>
  <h3>Sealed deal</h3>
  <p>
    This is the fingerprint of the secret seed that deals the game. The seed is shown at the end,
    for you to <a href="/fair-play#check">check</a>.
  </p>
  <code>{match.commitment}</code>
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
