import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/document";
import { locale } from "#text/language";
import { SITE_NAME } from "#web/platform/site.ts";

const manifest = (): object => ({
  name: SITE_NAME,
  short_name: SITE_NAME,
  description: t.appDescription(),
  lang: locale(),
  // With no language, so that the app follows the switch.
  start_url: "/",
  display: "standalone",
  background_color: "#14382c",
  theme_color: "#14382c",
  categories: ["games"],
  icons: [
    { src: "/icon.svg", sizes: "any", type: "image/svg+xml" },
    { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "/icon-full.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
  ],
  shortcuts: [
    { name: t.dailyShortcut(), url: "/daily" },
    ...GAME_IDS.map((game) => ({ name: GAME_TITLES[game], url: `/play/${game}` })),
  ],
  id: "/",
  scope: "/",
});

export const prerender = true;

export const GET = (): Response => Response.json(manifest());
