import { SITE_NAME } from "#web/platform/site.ts";

const MANIFEST = {
  name: SITE_NAME,
  short_name: SITE_NAME,
  description: "Classic games to play alone, with friends or against a bot.",
  lang: "en-GB",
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
    { name: "Daily", url: "/daily" },
    { name: "Adagrams", url: "/play/adagrams" },
    { name: "Yahtzee", url: "/play/yahtzee" },
    { name: "Mastermind", url: "/play/mastermind" },
    { name: "Connect Four", url: "/play/connect-four" },
  ],
  id: "/",
  scope: "/",
};

export const prerender = true;

export const GET = (): Response => Response.json(MANIFEST);
