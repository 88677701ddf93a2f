import * as t from "#text/refusals-yahtzee";
import { refuser } from "../result.ts";
import { CATEGORIES, CATEGORY_NAMES, type Category } from "./categories.ts";

export const SENTENCES = {
  ...t,
  "box-filled": ({ box }: { box: Category }) => t["box-filled"]({ box: CATEGORY_NAMES[box]() }),
  "joker-forced": ({ boxes }: { boxes: readonly Category[] }) =>
    t["joker-forced"]({
      boxes: boxes
        .map((box) => CATEGORY_NAMES[box]())
        .reduce((first, second) => t.eitherBox({ first, second })),
    }),
  "bad-move/box": () => t["bad-move/box"]({ ids: CATEGORIES.join(", ") }),
};

export const refuse = refuser(SENTENCES);
