import { afterEach, expect, test, vi } from "vitest";
import { Analyst } from "./analyst.ts";

afterEach(() => vi.unstubAllGlobals());

test("an answer that comes twice is not taken for the next question's", async () => {
  const workers = [];
  vi.stubGlobal(
    "Worker",
    class {
      asked = [];
      constructor() {
        workers.push(this);
      }
      postMessage({ id }) {
        this.asked.push(id);
      }
      answer(number, text) {
        const message = { type: "answer", answer: { text } };
        this.onmessage({ data: { id: this.asked[number], message } });
      }
    },
  );
  const analyst = new Analyst();
  const ask = () => analyst.ask({ type: "hint", game: "yahtzee", view: {}, seat: 0 });

  const first = ask();
  workers[0].answer(0, "first");
  const second = ask();
  workers[0].answer(0, "first");
  workers[0].answer(1, "second");
  expect([await first, await second]).toEqual([{ text: "first" }, { text: "second" }]);
});
