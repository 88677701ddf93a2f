import * as v from "valibot";
import { cursorQuery } from "../fields.ts";
import { route } from "../route.ts";
import { dataExportSchema } from "./export.ts";
import { nameReportSchema, profileSchema, statsSchema } from "./schemas.ts";

const listingSchema = v.object({ unlisted: v.boolean() });

export const ACCOUNT_ROUTES = {
  profile: route("GET /api/me/profile", {
    summary: "The caller's bests, rating and streak",
    reply: profileSchema,
  }),
  stats: route("GET /api/me/stats", {
    summary: "The caller's games played, bests, means and wins",
    reply: statsSchema,
  }),
  setListing: route("POST /api/me/listing", {
    summary: "Keep the caller off the public boards, or put them back",
    body: listingSchema,
    reply: listingSchema,
  }),
  reportName: route("POST /api/reports", {
    summary: "Report a name to the operator",
    token: "optional",
    body: nameReportSchema,
    status: 204,
  }),
  exportData: route("GET /api/me/export", {
    summary: "All that is kept about the caller, a page at a time",
    query: cursorQuery,
    reply: dataExportSchema,
  }),
  deleteMe: route("DELETE /api/me", {
    summary: "Delete the caller, from every board and match too",
    status: 204,
  }),
};
