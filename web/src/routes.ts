import type { Route } from "./lib/router.svelte.ts";

/**
 * Every page but the home page, which comes with the main script. `:name` stands for one part of
 * the path, and `:name?` for one that may be left out.
 */
export const ROUTES: readonly Route[] = [
  { path: "/play/:game", load: () => import("./pages/play/PlayPage.svelte") },
  { path: "/match/:id", load: () => import("./pages/match/MatchPage.svelte") },
  { path: "/daily", load: () => import("./pages/daily/DailyPage.svelte") },
  { path: "/leaderboards", load: () => import("./pages/leaderboards/OverviewPage.svelte") },
  {
    path: "/leaderboards/:game/:period?",
    load: () => import("./pages/leaderboards/BoardPage.svelte"),
  },
  { path: "/leagues", load: () => import("./pages/leagues/LeaguesPage.svelte") },
  { path: "/leagues/:id", load: () => import("./pages/leagues/LeaguePage.svelte") },
  { path: "/me", load: () => import("./pages/me/MePage.svelte") },
  { path: "/fair-play", load: () => import("./pages/fair-play/FairPlayPage.svelte") },
  { path: "/privacy", load: () => import("./pages/privacy/PrivacyPage.svelte") },
];

export const NOT_FOUND: Route = {
  path: "",
  load: () => import("./pages/not-found/NotFoundPage.svelte"),
};
