// The engines run here, so that no search ever holds up the page.
import { loadEngine, puzzlesFrom, reviewRecord, type Hint } from "#engines";
import type { AdagramsEngine } from "#engines/adagrams/index.ts";
import { verifyDaily } from "#engines/verify-daily.ts";
import { ok, type GameId, type Result, type Seat } from "#rules";
import type { Answers, Numbered, Question, Reply } from "./messages.ts";

async function hint(game: GameId, view: object, seat: Seat): Promise<Result<Hint>> {
  return ok((await loadEngine(game)).hint(view, seat));
}

/** The id of the latest question. */
let latest = 0;

async function explore(
  { game, view, seat }: Extract<Question, { type: "explore" }>,
  reply: (message: Reply) => void,
): Promise<Result<Hint>> {
  const asked = latest;
  const engine = await loadEngine(game);
  let fullest: Hint | undefined;
  for (fullest of engine.explore?.(view, seat) ?? []) {
    reply({ type: "draft", hint: fullest });
    await new Promise((resolve) => setTimeout(resolve));
    if (asked !== latest) break;
  }
  return ok(fullest ?? engine.hint(view, seat));
}

async function answer(
  question: Question,
  reply: (message: Reply) => void,
): Promise<Result<Answers[keyof Answers]>> {
  switch (question.type) {
    case "hint":
      return hint(question.game, question.view, question.seat);
    case "explore":
      return explore(question, reply);
    case "words": {
      const words = ((await loadEngine("adagrams")) as AdagramsEngine).wordsIn(question.hand);
      const { isCommon } = await import("#engines/adagrams/words.ts");
      return ok({ common: words.filter(isCommon), rare: words.filter((word) => !isCommon(word)) });
    }
    case "puzzle": {
      const { puzzles } = await loadEngine(question.game);
      return ok(puzzles.deal(question.grade, (bound) => Math.floor(Math.random() * bound)));
    }
    case "mark":
      return ok((await loadEngine(question.game)).puzzles.mark(question.view, question.move));
    case "coaching": {
      const { record, seat } = question;
      const review = await reviewRecord(record, seat, (done) => reply({ type: "progress", done }));
      if (!review.ok) return review;
      return ok({ review: review.value, puzzles: await puzzlesFrom(record, seat, review.value) });
    }
    case "appraisals": {
      const engine = await (await import("#engines/adagrams/index.ts")).load();
      return ok(question.hands.map((hand) => engine.appraise(hand)));
    }
    case "daily-fault": {
      const verified = await verifyDaily(question.record);
      return ok(verified.ok ? null : verified.refusal.detail);
    }
    case "review":
      return reviewRecord(question.record, question.seat, (done) =>
        reply({ type: "progress", done }),
      );
  }
}

// WebKit may evaluate this module twice, and a second listener would answer everything again.
self.onmessage = ({ data: { id, message: question } }: MessageEvent<Numbered<Question>>) => {
  latest = id;
  const reply = (message: Reply): void => postMessage({ id, message } satisfies Numbered<Reply>);
  answer(question, reply).then(
    (result) =>
      reply(
        result.ok
          ? { type: "answer", answer: result.value }
          : { type: "refused", reason: result.refusal.detail },
      ),
    () => reply({ type: "failed" }),
  );
};
