<!-- Keeps the player's open games up to date on every page, and counts those that wait on them. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from "svelte";
  import type { MatchSummary } from "#api";
  import { MAX_MATCHES_OF_A_SOCKET } from "#api/limits.ts";
  import { waitsOnMe } from "#api/matches/turns.ts";
  import { follow } from "#referee/follow.ts";
  import { hasRemoteSeat } from "#referee/seats.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/shell";
  import { currentPath } from "#web/platform/addresses/navigation.ts";
  import { playSound } from "#web/platform/browser/sounds.svelte.ts";
  import { pause } from "#web/platform/pause.svelte.ts";
  import { othersIn, seatNames } from "#web/play/match-text.ts";
  import { forgetGame } from "#web/play/open-games/games-in-play.ts";
  import { openGames } from "#web/play/open-games/open-games.svelte.ts";
  import { pushChoice } from "#web/session/push/choice.svelte.ts";
  import { session } from "#web/session/session.svelte.ts";
  import { dismissToast, toast, toasts } from "#web/ui/toasts.svelte.ts";
  import { waiting } from "#web/ui/waiting-games.svelte.ts";
  import { newsOf } from "./open-games-news.ts";

  const POLL_MS = { withoutSocket: 5000, usual: 120_000 };

  /** The match on screen, which its own page follows. */
  const here = $derived(/^\/match\/([^/]+)/.exec(currentPath())?.[1]);
  const { visited } = $derived(openGames);
  const online = $derived((openGames.matches ?? []).filter(hasRemoteSeat));
  const elsewhere = $derived(online.filter(({ id }) => id !== here));
  const isAtOnlineGame = $derived(visited !== undefined && visited.id === here);

  /** Sorted, so that a new list of the same games keeps its socket. */
  const matchIds = $derived(
    // A game that has ended is still watched for a rematch, even after one that came to nothing.
    [
      ...new Set([
        visited?.id,
        visited?.view === null ? visited.follows : undefined,
        ...[...elsewhere, ...openGames.ended].map(({ id }) => id),
      ]),
    ]
      .filter((id) => id !== undefined)
      .filter((id) => id !== here)
      .slice(0, MAX_MATCHES_OF_A_SOCKET)
      .toSorted(),
  );
  let isHidden = $state(document.hidden);

  onMount(
    () =>
      follow({
        baseUrl: location.origin,
        isQuiet: pause.isQuiet,
        watched: () => ({ matchIds }),
        onVersion: openGames.reload,
        read: openGames.reload,
        pause(socket) {
          if (isHidden) return socket === "none" ? Infinity : POLL_MS.usual;
          return socket === "down" ? POLL_MS.withoutSocket : POLL_MS.usual;
        },
      }).stop,
  );

  $effect(() => {
    const count = elsewhere.filter(waitsOnMe).length;
    waiting.count = count;
    const badge = count + Number(isAtOnlineGame && visited !== undefined && waitsOnMe(visited));
    setBadge(badge);
  });

  onDestroy(() => {
    waiting.count = 0;
    setBadge(0);
  });

  function setBadge(count: number): void {
    // Few browsers have a badge, and one that does may refuse it.
    if ("setAppBadge" in navigator) navigator.setAppBadge(count).catch(() => undefined);
  }

  $effect(() => {
    void session.token;
    const tag = here;
    if (isHidden || !untrack(() => pushChoice.saved)) return;
    // Whatever fails here is tried again on the next visit.
    void import("#web/session/push/subscription.ts")
      .then(({ renew, closeNotification }) => Promise.all([renew(), tag && closeNotification(tag)]))
      .catch(() => undefined);
  });

  let known: Record<string, MatchSummary> | undefined;
  $effect(() => {
    if (known && visited) known[visited.id] = visited;
  });
  $effect(() => {
    if (!openGames.matches) return;
    const before = known;
    const matches = online;
    untrack(() => {
      known = Object.fromEntries(matches.map((match) => [match.id, match]));
      if (before) for (const match of elsewhere) tell(match, before[match.id]);
    });
  });

  const toldEnded: string[] = [];
  $effect(() => {
    const untold = openGames.ended.filter(({ id }) => !toldEnded.includes(id));
    toldEnded.push(...untold.map(({ id }) => id));
    untrack(() => {
      // The home page lists them itself.
      if (currentPath() === "/") return;
      for (const { id, game, seats, verdict } of untold.filter(({ id }) => id !== here))
        toast(t.gameEnded({ game: GAME_TITLES[game], verdict }), {
          names: seatNames(seats),
          link: { label: t.see(), href: `/match/${id}`, ondecline: () => forgetGame(id) },
        });
    });
  });

  function tell(match: MatchSummary, before: MatchSummary | undefined): void {
    const news = newsOf(match, before);
    // A finished game's own page tells of its rematch.
    const isAtResult = isAtOnlineGame && visited?.status.phase === "over" && visited.view !== null;
    if (!news || (isAtResult && !before)) return;
    toast(news, { names: othersIn(match), link: { label: t.go(), href: `/match/${match.id}` } });
    playSound("turn");
  }

  $effect(() => {
    const arrived = toasts.shown.find(({ link }) => link?.href === currentPath());
    if (arrived) dismissToast(arrived.id);
  });
</script>

<svelte:document onvisibilitychange={() => (isHidden = document.hidden)} />
