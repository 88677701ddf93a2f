import * as t from "#text/refusals-mastermind";
import { refuser } from "../result.ts";

export const refuse = refuser(t);
