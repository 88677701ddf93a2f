import { expect, test } from "vitest";
import root from "../../package.json" with { type: "json" };
import needs from "./needs/package.json" with { type: "json" };

const names = Object.keys(needs.devDependencies);

test("npm start installs every package that the program runs on", () => {
  expect(names).toEqual(expect.arrayContaining(Object.keys(root.dependencies)));
});

test("the root alone gives each of the build's packages its version", () => {
  const pinned = Object.keys({ ...root.dependencies, ...root.devDependencies });
  expect(pinned).toEqual(expect.arrayContaining(names));
  expect(new Set(Object.values(needs.devDependencies))).toEqual(new Set(["*"]));
});
