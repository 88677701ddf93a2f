import { readdirSync, readFileSync } from "node:fs";
import { parse } from "svelte/compiler";
import { expect, test } from "vitest";

const SPOKEN = /^(aria-label|title|alt|placeholder|\w*[lL]abel|hint|description)$/;

/** Words that are written into a component's markup, and so would be in no catalogue. A path is none. */
function wordsIn(node) {
  if (!node || typeof node !== "object") return [];
  if (node.type === "Text")
    return /(?<![/\p{L}])\p{L}{2}/u.test(node.data) ? [node.data.trim()] : [];
  if (node.type === "Attribute" && !SPOKEN.test(node.name)) return [];
  if (node.type === "StyleDirective" || node.name === "code" || node.name === "pre") return [];
  return Object.values(node).flatMap(wordsIn);
}

test("no component has words in its markup", () => {
  const found = readdirSync("web/src", { recursive: true })
    .filter((file) => file.endsWith(".svelte"))
    .flatMap((file) => {
      const { fragment } = parse(readFileSync(`web/src/${file}`, "utf8"), { modern: true });
      return wordsIn(fragment).map((words) => `${file}: ${words}`);
    });
  expect(found).toEqual([]);
});
