// Runs only while pages are prerendered, one at a time, and in `npm run dev`.
import type { Handle } from "@sveltejs/kit";
import { languageOf, withLanguage } from "#api/languages.ts";
import { spoken } from "#messages/spoken.ts";
import * as t from "#text/document";
import { language, locale } from "#text/language";

/** SvelteKit would only fetch this script, and run it with the rest. */
const HEAD_START = /<link href="([^"]+\/head-start\.[^"]+)" rel="modulepreload">/;

/** Fills in `app.html`. */
function filledIn({ html }: { html: string }): string {
  return html
    .replace(HEAD_START, '<script type="module" async src="$1"></script>')
    .replace("%parlour.locale%", locale)
    .replace("%parlour.manifest%", withLanguage("/manifest.webmanifest", language()))
    .replace("%parlour.previewPicture%", t.previewPicture)
    .replace("%parlour.noScript%", t.noScript);
}

export const handle: Handle = ({ event, resolve }) => {
  spoken.language = languageOf(event.url.pathname);
  return resolve(event, { transformPageChunk: filledIn });
};
