import * as t from "#text/refusals-adagrams";
import { refuser } from "../result.ts";

export const refuse = refuser(t);
