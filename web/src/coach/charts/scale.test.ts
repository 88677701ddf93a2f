import { expect, test } from "vitest";
import { axisOf, valueText } from "./scale.ts";

const chartOf = (values: number[], more = {}) => ({
  title: "",
  xLabel: "",
  yLabel: "",
  labels: values.map(String),
  series: [{ name: "", values }],
  ...more,
});

test.each([
  [
    [254.59, 231, 268],
    ["230", "240", "250", "260", "270"],
  ],
  [
    [6, 25],
    ["0", "10", "20", "30"],
  ],
  [
    [0, 0],
    ["0", "1"],
  ],
  [[17], ["16", "17"]],
])("the axis for %j is marked %j", (values, labels) => {
  const axis = axisOf(chartOf(values));
  expect(axis.ticks.map(({ label }) => label)).toEqual(labels);
  for (const value of values) expect(axis.height(value)).toSatisfy((up) => up >= 0 && up <= 1);
});

test("a log axis runs from 1 to the largest value", () => {
  const axis = axisOf(chartOf([1296, 36, 1], { scale: "log" }));
  expect(axis.ticks.map(({ label }) => label)).toEqual(["1", "10", "100", "1,000"]);
  expect([1296, 36, 1].map(axis.height)).toEqual([1, expect.closeTo(0.5), 0]);
});

test("named ticks name the values too", () => {
  const chart = chartOf([0], {
    ticks: [
      { value: -1, label: "Loss" },
      { value: 0, label: "Draw" },
    ],
  });
  expect([valueText(chart, 0), valueText(chart, 1234.567)]).toEqual(["Draw", "1,234.57"]);
});
