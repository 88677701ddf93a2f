<!-- Tells of what the people at a distance do and say. It draws nothing of its own. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Match } from "#api";
  import { reactionsSince, rematchText } from "#messages/match.ts";
  import { isToMove } from "#referee/seats.ts";
  import * as t from "#text/table";
  import { playSound } from "#web/platform/browser/sounds.svelte.ts";
  import { seatNames } from "#web/play/match-text.ts";
  import { openGames } from "#web/play/open-games/open-games.svelte.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import { toast } from "#web/ui/toasts.svelte.ts";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import { reactions } from "./muting.svelte.ts";
  import { movements } from "./wording.ts";

  const { live }: { live: LiveMatch } = $props();

  let before = untrack(() => live.latest);

  $effect(() => {
    const match = live.latest;
    untrack(() => {
      const names = seatNames(match.seats);
      const said = reactions.areMuted ? [] : reactionsSince(match, before, names);
      for (const text of [...movements(match, before), ...said]) toast(text, { names });
      const news = rematchText(match, names);
      if (news !== rematchText(before, names)) tellOfRematch(match, news);
      // The table chimes for the player whose move it is.
      const hasStarted = before.view === null && match.view !== null;
      if (hasStarted && !isToMove(match, match.seat)) playSound("turn");
      before = match;
      if (match.seats.some(({ mine, keptFor }) => mine || keptFor?.mine)) openGames.visited = match;
    });
  });

  /** On a phone the result is below the board, and out of sight once its dialog is closed. */
  function tellOfRematch(match: Match, text: string): void {
    const isOwnOffer = match.rematch !== null && match.seats[match.rematch.askedBy]?.mine;
    if (!text || isOwnOffer || document.querySelector("dialog[open]")) announce(text);
    else
      toast(text, {
        names: seatNames(match.seats),
        link: match.rematch ? { label: t.go(), href: `/match/${match.rematch.id}` } : undefined,
      });
  }
</script>
