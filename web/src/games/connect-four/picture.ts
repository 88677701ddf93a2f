import type { View } from "#rules/connect-four/game.ts";
import type { Picture } from "../pictures.ts";

const DISCS = ["🔴", "🟡"];

/** The discs in the order of their playing, without their columns. */
export default (({ first, columns }, seat, { winners }) => {
  const discs = columns.map((_, move) => DISCS[(first - 1 + move) % DISCS.length]).join("");
  return [discs + (winners.includes(seat) ? "🏆" : winners.length === 0 ? "🤝" : "❌")];
}) satisfies Picture<View>;
