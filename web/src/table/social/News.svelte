<!-- Tells of what the people at a distance do and say. It draws nothing of its own. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Match } from "#api";
  import { isToMove } from "#referee/seats.ts";
  import { playSound } from "#web/platform/browser/sounds.svelte.ts";
  import { openGames } from "#web/play/open-games/open-games.svelte.ts";
  import { announce } from "#web/ui/announcer.svelte.ts";
  import { toast } from "#web/ui/toasts.svelte.ts";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import { reactions } from "./muting.svelte.ts";
  import { movements, reactionsSince, rematchText } from "./wording.ts";

  const { live }: { live: LiveMatch } = $props();

  let before = untrack(() => live.latest);

  $effect(() => {
    const match = live.latest;
    untrack(() => {
      const said = reactions.areMuted ? [] : reactionsSince(match, before);
      for (const text of [...movements(match, before), ...said]) toast(text);
      if (rematchText(match) !== rematchText(before)) tellOfRematch(match);
      // The table chimes for the player whose move it is.
      const hasStarted = before.view === null && match.view !== null;
      if (hasStarted && !isToMove(match, match.seat)) playSound("turn");
      before = match;
      if (match.seats.some(({ mine, keptFor }) => mine || keptFor?.mine)) openGames.visited = match;
    });
  });

  /** On a phone the result is below the board, and out of sight once its dialog is closed. */
  function tellOfRematch(match: Match): void {
    const text = rematchText(match);
    const isOwnOffer = match.rematch !== null && match.seats[match.rematch.askedBy]?.mine;
    if (!text || isOwnOffer || document.querySelector("dialog[open]")) announce(text);
    else
      toast(text, match.rematch ? { label: "Go", href: `/match/${match.rematch.id}` } : undefined);
  }
</script>
