import { proxy } from "comlink";
import type { Hint } from "#engines";
import type { GameId } from "#rules";
import * as t from "#text/coach";
import { connect, type Connection } from "#web/platform/workers/connect.ts";
import type { Questions } from "./worker.ts";

/** A worker that answers one question at a time. It starts on the first, and keeps its engine. */
export class Analyst {
  #worker: Connection<Questions> | undefined;
  #isThinking = false;
  #turn = 0;

  /** A question still unanswered is given up, and its promise never settles. */
  ask<Name extends keyof Questions>(
    name: Name,
    ...args: Parameters<Questions[Name]>
  ): Promise<Awaited<ReturnType<Questions[Name]>>> {
    if (this.#isThinking) this.dismiss();
    this.#worker ??= connect(
      new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    );
    this.#isThinking = true;
    const turn = ++this.#turn;
    const sent = args.map((arg) => (typeof arg === "function" ? proxy(arg) : arg));
    const asked = this.#worker.call<never>((questions) =>
      Reflect.apply(questions[name], null, sent),
    );

    return new Promise((resolve, reject) => {
      asked.then(
        (answer) => {
          if (turn !== this.#turn) return;
          this.#isThinking = false;
          resolve(answer);
        },
        (error?: Error) => {
          if (turn !== this.#turn) return;
          // A worker remembers a failed import, so the next try needs a new one.
          this.dismiss();
          reject(new Error(error?.name === "Refusal" ? error.message : t.engineFailed()));
        },
      );
    });
  }

  /** A hint that may be slow to finish. `onDraft` is given each fuller one as it is found. */
  explore(game: GameId, view: object, onDraft: (hint: Hint) => void): Promise<Hint> {
    const answer = this.ask("explore", game, view, (draft) => {
      if (turn !== this.#turn) return false;
      // From here on the search can stop between drafts, so a new question keeps the engine.
      this.#isThinking = false;
      onDraft(draft);
      return true;
    });
    const turn = this.#turn;
    return answer;
  }

  /** Ends the worker, and frees its tables. */
  dismiss(): void {
    this.#turn++;
    this.#worker?.stop();
    this.#worker = undefined;
    this.#isThinking = false;
  }
}
