import { expose } from "comlink";
import { afterEach, expect, test, vi } from "vitest";
import { Analyst } from "./analyst.ts";

afterEach(() => vi.unstubAllGlobals());

/** An analyst whose workers answer with these functions, over a real channel. */
function analystWith(questions) {
  const workers = [];
  vi.stubGlobal("Worker", function () {
    const { port1, port2 } = new MessageChannel();
    expose(questions, port2);
    workers.push(Object.assign(port1, { terminate: vi.fn(() => port1.close()) }));
    return port1;
  });
  return { analyst: new Analyst(), workers };
}

const never = () => new Promise(() => undefined);

test("one worker answers question after question", async () => {
  const { analyst, workers } = analystWith({ hint: (game) => game });
  expect(await analyst.ask("hint", "yahtzee")).toBe("yahtzee");
  expect(await analyst.ask("hint", "adagrams")).toBe("adagrams");
  expect(workers).toHaveLength(1);
});

test("a new question ends a search, whose caller hears no more", async () => {
  const { analyst, workers } = analystWith({ review: never, hint: () => "hint" });
  const heard = vi.fn();
  analyst.ask("review").then(heard, heard);
  expect(await analyst.ask("hint")).toBe("hint");
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(heard).not.toHaveBeenCalled();
});

test("a search that has given a draft stops for a new question, and keeps its worker", async () => {
  let isSearching = true;
  const { analyst, workers } = analystWith({
    async explore(game, view, offer) {
      while (await offer("draft"));
      isSearching = false;
    },
    hint: () => "hint",
  });
  await new Promise((onDraft) => analyst.explore("mastermind", {}, onDraft));
  expect(await analyst.ask("hint")).toBe("hint");
  await expect.poll(() => isSearching).toBe(false);
  expect(workers).toHaveLength(1);
});

test("a refusal is told as it is, and any other failure as one of loading", async () => {
  const { analyst } = analystWith({
    review: () => Promise.reject(Object.assign(new Error("No such seat."), { name: "Refusal" })),
    hint: () => Promise.reject(new TypeError("Failed to fetch")),
  });
  await expect(analyst.ask("review")).rejects.toThrow("No such seat.");
  await expect(analyst.ask("hint")).rejects.toThrow("The engine could not be loaded.");
});

test("after a worker that could not be loaded, the next question starts another", async () => {
  const { analyst, workers } = analystWith({ review: never, hint: () => "hint" });
  const asked = analyst.ask("review");
  workers[0].onerror(new Event("error"));
  await expect(asked).rejects.toThrow("The engine could not be loaded.");
  expect(await analyst.ask("hint")).toBe("hint");
});
