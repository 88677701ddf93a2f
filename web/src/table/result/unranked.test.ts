import { expect, onTestFinished, test } from "vitest";
import { whyMatchIsUnranked } from "#api/matches/unranked.ts";
import { spoken } from "#messages/spoken.ts";

const [ME, BEGINNER] = [{ kind: "human" }, { kind: "bot", level: "beginner" }];

test.each([
  [[ME], "not-solo", "Nur Solopartien werden gewertet."],
  [[ME, BEGINNER], "practice", "Partien mit einem Anfänger-Bot werden nicht gewertet."],
  [[ME], "a-later-reason", "As the server put it."],
  [[ME], undefined, "As the server put it."],
])("a German reader is told of %j, unranked for %s: %s", (seats, reason, text) => {
  spoken.language = "de";
  onTestFinished(() => void (spoken.language = "en"));
  const match = { seats, unrankedReason: reason, unrankedBecause: "As the server put it." };
  expect(whyMatchIsUnranked(match)).toBe(text);
});
