import type { Hint, Progress } from "#engines";
import type { Answers, Numbered, Question, Reply } from "./messages.ts";

const FAILED = "The engine could not be loaded. Check your connection, and try again.";

/** A worker that answers one question at a time. It starts on the first, and keeps its engine. */
export class Analyst {
  #worker: Worker | null = null;
  #isThinking = false;
  #asked = 0;

  /** A question still unanswered is given up, and its promise never settles. */
  ask<Asked extends Question>(
    question: Asked,
    onProgress?: Progress,
    onDraft?: (hint: Hint) => void,
  ): Promise<Answers[Asked["type"]]> {
    if (this.#isThinking) this.dismiss();
    const worker = (this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), {
      type: "module",
    }));
    this.#isThinking = true;
    const id = ++this.#asked;

    return new Promise((resolve, reject) => {
      // A worker remembers a failed import, so the next try needs a new one.
      const fail = (reason: string): void => {
        this.dismiss();
        reject(new Error(reason));
      };
      worker.onerror = (event) => {
        event.preventDefault();
        fail(FAILED);
      };
      worker.onmessage = (event: MessageEvent<Numbered<Reply>>) => {
        if (event.data.id !== id) return;
        const data = event.data.message;
        if (data.type === "progress") return onProgress?.(data.done);
        // After a draft the worker stops for a new question by itself, and so keeps its engine.
        this.#isThinking = false;
        if (data.type === "draft") onDraft?.(data.hint);
        else if (data.type === "answer") resolve(data.answer as Answers[Asked["type"]]);
        else fail(data.type === "refused" ? data.reason : FAILED);
      };
      worker.postMessage({ id, message: question } satisfies Numbered<Question>);
    });
  }

  /** Ends the worker, and frees its tables. */
  dismiss(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#isThinking = false;
  }
}
