import { itemAt, pick, type Random } from "#rules";
import { happens } from "../chance.ts";
import { byAppeal } from "./intuition.ts";
import { threatsIn, winningColumns } from "./oversights.ts";
import { openColumns, type Position } from "./position.ts";

const BLOCKING_PERCENT = 25;
/** A bot that takes every four would beat random play too often, unless it wasted some moves. */
const DAWDLING_PERCENT = 50;
const NOISE = 20;

/** Takes a four that is there and blocks one now and then, but makes no plans. */
export function beginnerColumn(position: Position, random: Random): number {
  const wins = winningColumns(position);
  if (wins.length > 0) return pick(wins, random);
  const threats = threatsIn(position);
  if (threats.length > 0 && happens(BLOCKING_PERCENT, random)) return pick(threats, random);
  return happens(DAWDLING_PERCENT, random)
    ? itemAt(byAppeal(position, NOISE, random).toReversed(), 0)
    : pick(openColumns(position), random);
}
