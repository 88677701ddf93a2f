import * as t from "#text/refusals-connect-four";
import { refuser } from "../result.ts";

export const refuse = refuser(t);
