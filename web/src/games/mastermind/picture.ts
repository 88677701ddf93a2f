import type { Guess, Mark } from "#rules/mastermind/code.ts";
import type { View } from "#rules/mastermind/game.ts";
import type { Picture } from "../pictures.ts";

const SQUARES: Readonly<Record<Mark, string>> = { exact: "🟩", misplaced: "🟨", absent: "⬜" };

function rowOf({ code, exact, misplaced, marks }: Guess): string {
  if (marks) return marks.map((mark) => SQUARES[mark]).join("");
  const counts = { exact, misplaced, absent: code.length - exact - misplaced };
  return Object.entries(counts)
    .map(([mark, count]) => SQUARES[mark as Mark].repeat(count))
    .join("");
}

/** Each code's clues without their guesses, and an empty line between two codes. */
export default (({ past }) =>
  past
    .filter(({ guesses }) => guesses.length > 0)
    .flatMap(({ guesses }) => ["", ...guesses.map(rowOf)])
    .slice(1)) satisfies Picture<View>;
