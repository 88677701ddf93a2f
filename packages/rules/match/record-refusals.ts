import * as t from "#text/refusals-records";
import { refuser } from "../result.ts";

/** A record is checked where it is read, so these never travel, and their values may be words. */
export const refuseRecord = refuser(t);
