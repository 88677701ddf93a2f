import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { allDone } from "./tasks.ts";

test("the values come in the order of the tasks", async () => {
  expect(await allDone([sleep(5, "slow"), "at hand"])).toEqual(["slow", "at hand"]);
});

test("a failure waits for every task, and is the first in the list, not the earliest", async () => {
  let hasFinished = false;
  const tasks = [
    sleep(5).then(() => Promise.reject(new Error("first"))),
    Promise.reject(new Error("earliest")),
    sleep(20).then(() => (hasFinished = true)),
  ];
  await expect(allDone(tasks)).rejects.toThrow("first");
  expect(hasFinished).toBe(true);
});
