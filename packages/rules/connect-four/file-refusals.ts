import * as t from "#text/refusals-board-files";
import { refuser } from "../result.ts";

export const refuseFile = refuser(t);
