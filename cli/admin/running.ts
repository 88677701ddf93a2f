import type * as Admin from "#functions/api/admin.ts";
import { GAME_IDS, GAME_TITLES } from "#rules";
import { UserError } from "../exits.ts";
import { columns } from "../screen/text.ts";
import type { Task } from "./task.ts";
import { plural } from "../screen/plural.ts";

const STATS_DAYS = 14;

export const RESUMED: Readonly<Record<Admin.Resumption, string>> = {
  "was-open": "The site was not paused.",
  open: "The site is open again.",
  opening: "The site will open in a few minutes, once AWS has opened its gateways.",
};

export const RUNNING: readonly Task[] = [
  {
    usage: "pause",
    summary: "close the site to play, with every clock stopped",
    async run(admin, store) {
      const wasPaused = await admin.pauseSite(store);
      return [`The site ${wasPaused ? "stays" : "is"} paused until you resume it.`];
    },
  },
  {
    usage: "resume",
    summary: "open it again, even if it paused itself",
    run: async (admin, store) => [RESUMED[await admin.resumeSite(store)]],
  },
  {
    usage: "stats [days]",
    summary: `print players, games and dailies for each of the last ${STATS_DAYS} UTC days, or more`,
    async run(admin, store, text) {
      const days = text === "" ? STATS_DAYS : Number(text);
      if (!Number.isInteger(days) || days < 1 || days > admin.FIGURES_KEPT_DAYS)
        throw new UserError(`The days are a whole number from 1 to ${admin.FIGURES_KEPT_DAYS}.`);
      const titles = GAME_IDS.map((game) => GAME_TITLES[game]);
      const heading = ["Day", "Players", "New", ...titles, "Dailies", "Together"];
      const rows = (await admin.dailyFigures(store, days)).map((figures) => [
        figures.day,
        ...admin.FIGURES.map((name) => String(figures[name])),
      ]);
      return columns([heading, ...rows], "l".padEnd(heading.length, "r"), "");
    },
  },
  {
    usage: "recount <game> <period>",
    summary: "make a board's ranks agree with its standings",
    async run(admin, store, game, period) {
      const { board, players, corrected } = await admin.recount(store, game, period);
      return [`${board}: ${plural(players, "player")}, ${plural(corrected, "correction")}.`];
    },
  },
];
