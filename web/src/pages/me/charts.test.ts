import { expect, test } from "vitest";
import { axisOf } from "#web/coach/charts/scale.ts";
import { chartsOf } from "./charts.ts";

test("Skill is drawn on its whole scale", () => {
  const entries = [5, 4].map((skill, at) => ({ at, skill }));
  const [chart] = chartsOf({ recent: [], rating: null }, entries, true);
  expect([5, 4].map(axisOf(chart).height)).toEqual([0.05, 0.04]);
});
