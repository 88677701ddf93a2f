// Runs only while pages are prerendered, one at a time, and in `npm run dev`.
import type { Handle } from "@sveltejs/kit";
import { languageOf, withLanguage } from "#api/languages.ts";
import { spoken } from "#messages/spoken.ts";
import * as t from "#text/document";
import { language, locale } from "#text/language";

/** Fills in `app.html`. */
function worded({ html }: { html: string }): string {
  return html
    .replace("%parlour.locale%", locale)
    .replace("%parlour.manifest%", withLanguage("/manifest.webmanifest", language()))
    .replace("%parlour.previewPicture%", t.previewPicture)
    .replace("%parlour.noScript%", t.noScript);
}

export const handle: Handle = ({ event, resolve }) => {
  spoken.language = languageOf(event.url.pathname);
  return resolve(event, { transformPageChunk: worded });
};
