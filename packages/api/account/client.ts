import { ignoring, type Methods } from "../transport.ts";
import type { NameReport } from "./schemas.ts";

export const accountMethods = ((call) => ({
  profile: () => call("GET /api/me/profile"),
  /** Asks until every game has been counted. */
  async stats() {
    for (;;) {
      const stats = await call("GET /api/me/stats");
      if (stats.isComplete) return stats;
    }
  },
  /** Keeps the caller off the public boards, or puts them back. */
  setUnlisted: async (unlisted: boolean) =>
    void (await call("POST /api/me/listing", { body: { unlisted } })),
  reportName: (subject: NameReport) => call("POST /api/reports", { body: subject }),
  /** Every page of the export, joined. */
  async exportData() {
    const { cursor: second, ...data } = await call("GET /api/me/export");
    for (let cursor = second; cursor;) {
      const page = await call("GET /api/me/export", { query: { cursor } });
      data.standings.push(...page.standings);
      data.matches.push(...page.matches);
      cursor = page.cursor;
    }
    return data;
  },
  deleteMe: () => call("DELETE /api/me").catch(ignoring("player-deleted")),
})) satisfies Methods;
