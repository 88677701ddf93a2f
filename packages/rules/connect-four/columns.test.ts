import { expect, test } from "vitest";
import { unwrap } from "../result.ts";
import { emptyBoard } from "./board.ts";
import { playColumns } from "./columns.ts";

test("columns may be typed in full-width digits", () => {
  expect(unwrap(playColumns(emptyBoard(), 1, "４４5３")).columns).toEqual([4, 4, 5, 3]);
});
