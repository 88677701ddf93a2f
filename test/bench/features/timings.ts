import { median } from "#test/support/timing.ts";
import { SIZES, type Size } from "./games.ts";

export const NODE_START = "Floor: Node starts";
export const HEALTH_CHECK = "Floor: a health check";

const FLOORS = { Library: NODE_START, Terminal: NODE_START, API: HEALTH_CHECK };
const WAYS = Object.keys(FLOORS) as Way[];
const SLOWEST_LISTED = 12;

type Way = keyof typeof FLOORS;

/** Of all the times that are noted for a feature, the table gives the longest. */
export type Note = (feature: string, ms: number, input?: string) => void;

/** The CPU time of this whole process, and so of the site in it, while some work goes on. */
export async function timedHere<T>(work: () => Promise<T>): Promise<{ result: T; ms: number }> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

export async function medianOf(runs: number, time: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let left = runs; left > 0; left--) times.push(await time());
  return median(times);
}

const figure = (value: number) =>
  value < 0.05 ? "0" : value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });

export function createTimings() {
  const noted: { feature: string; way: Way; size: Size; ms: number; input: string }[] = [];

  function report(): string {
    const slowestFirst = noted.toSorted((a, b) => b.ms - a.ms);
    const longest = (feature: string, way: Way, size: Size) =>
      slowestFirst.find((it) => it.feature === feature && it.way === way && it.size === size);
    const floorOf = (way: Way) => slowestFirst.findLast((it) => it.feature === FLOORS[way])!.ms;
    function cell(feature: string, way: Way): string {
      const times = SIZES.map((size) => longest(feature, way, size)?.ms);
      if (times.every((ms) => ms === undefined)) return "";
      const shown = (ms: number) => `${figure(ms)} (${figure(ms / floorOf(way))})`;
      return times.map((ms) => (ms === undefined ? "–" : shown(ms))).join(" / ");
    }

    const features = [...new Set(noted.map(({ feature }) => feature))]
      .filter((feature) => !Object.values(FLOORS).includes(feature))
      .sort();
    const rows = [
      ["Feature", ...WAYS],
      ["---", ...WAYS.map(() => "---")],
      ...features.map((feature) => [feature, ...WAYS.map((way) => cell(feature, way))]),
    ];
    const slowest = slowestFirst
      .filter((it) => it === longest(it.feature, it.way, it.size))
      .slice(0, SLOWEST_LISTED);
    return [
      "CPU milliseconds (and floors), for the small input / the large one.",
      ...WAYS.map((way) => `${way}. ${FLOORS[way]} in ${figure(floorOf(way))} ms.`),
      "",
      ...rows.map((row) => `| ${row.join(" | ")} |`),
      "",
      ...slowest.map(
        (it) => `${figure(it.ms)} ms: ${it.feature}; ${it.way}, ${it.size} ${it.input}`,
      ),
    ].join("\n");
  }

  const noteFor =
    (way: Way, size: Size): Note =>
    (feature, ms, input = "") =>
      void noted.push({ feature, way, size, ms, input });

  return { noteFor, report };
}
