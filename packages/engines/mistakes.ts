// This file imports only types, so a page can use it without loading an engine.
import type { Decision, Review } from "./engine.ts";

/** The choices that cost something, the worst first. */
export function mistakesIn({ decisions }: Review): Decision[] {
  return decisions.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost);
}

/** The mistakes in the order in which they teach: first those that a person could have seen. */
export function lessonsIn(review: Review): Decision[] {
  const isSubtle = ({ oversight }: Decision): number => Number(oversight === null);
  return mistakesIn(review).sort((a, b) => isSubtle(a) - isSubtle(b));
}
