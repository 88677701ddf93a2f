import { optionFor } from "#rules/adagrams/languages/language.ts";
import * as t from "#text/adagrams-board";
import * as common from "#text/common";
import type { GameCard } from "../game-ui.ts";
import { languageNote, localLanguage } from "./language.ts";

export default {
  tagline: t.tagline,
  quickSeats: [{ kind: "me" }],
  scoreText: (count) => common.points({ count }),
  localOptions: () => optionFor(localLanguage()),
  optionsNote: languageNote,
} satisfies GameCard;
