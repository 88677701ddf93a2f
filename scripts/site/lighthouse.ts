// `npm run lighthouse -- [--runs N] [--language CODE]… [NAME…]`: scores pages as a phone would load
// them. Lighthouse is large, so npx fetches it on first use.
import { execFile } from "node:child_process";
import { parseArgs, promisify } from "node:util";
import { chromium } from "playwright-core";
import { addressIn } from "#api/addresses.ts";
import { LANGUAGE_CODES } from "#api/languages.ts";
import { GAME_IDS, itemAt } from "#rules";
import { launchWholeChromium } from "#test/browser/support/chromium.ts";
import { storeSession } from "#test/browser/support/site.ts";
import { playToEnd, signUp, startSolo, type TestPlayer } from "#test/support/players.ts";
import { median } from "#test/support/timing.ts";
import { serveFresh } from "./serve-fresh.ts";

const TARGETS = { performance: 95, accessibility: 100, "best-practices": 100, seo: 100 };

const FIGURES = {
  LCP: "largest-contentful-paint",
  TBT: "total-blocking-time",
  CLS: "cumulative-layout-shift",
};

const DEBUG_PORT = 9333;

const VISITOR_PAGES = [
  "/",
  "/play/connect-four",
  "/daily",
  "/leaderboards",
  "/leaderboards/yahtzee/all-time",
  "/friends",
  "/learn",
  "/tools/connect-four",
  "/me",
  "/fair-play",
];

/** These ask not to be indexed, which Lighthouse would hold against them. */
const PRIVATE_PAGE = /\/(me$|match\/)/;

interface Report {
  readonly categories: Record<string, { score: number }>;
  readonly audits: Record<string, { numericValue?: number }>;
  readonly environment: { benchmarkIndex: number };
}

const { values: flags, positionals: asked } = parseArgs({
  options: {
    runs: { type: "string", default: "5" },
    language: { type: "string", multiple: true, default: ["en"] },
  },
  allowPositionals: true,
});
if (!/^[1-9]\d?$/.test(flags.runs)) throw new Error("--runs takes a number from 1 to 99.");

const unknown = flags.language.find((code) => !LANGUAGE_CODES.some((known) => known === code));
if (unknown) throw new Error(`--language takes one of: ${LANGUAGE_CODES.join(", ")}.`);

async function audit(url: string): Promise<Report> {
  const options = [
    "--output=json",
    "--quiet",
    "--no-enable-error-reporting",
    "--disable-full-page-screenshot",
    `--port=${DEBUG_PORT}`,
    ...(PRIVATE_PAGE.test(url) ? ["--skip-audits=is-crawlable"] : []),
  ];
  const command = ["--yes", "lighthouse@12.2.3", url, ...options];
  const { stdout } = await promisify(execFile)("npx", command, { maxBuffer: Infinity });
  return JSON.parse(stdout) as Report;
}

async function score(name: string, url: string): Promise<void> {
  const reports: Report[] = [];
  while (reports.length < Number(flags.runs)) reports.push(await audit(url));

  const scores = Object.entries(TARGETS).map(([category, target]) => {
    const all = reports.map(({ categories }) =>
      Math.round(100 * (categories[category]?.score ?? 0)),
    );
    if (median(all) < target) process.exitCode = 1;
    return `${category} ${median(all)}${new Set(all).size > 1 ? ` (${all.join(" ")})` : ""}`;
  });
  const figures = Object.entries(FIGURES).map(([label, id]) => {
    const value = median(reports.map(({ audits }) => audits[id]?.numericValue ?? NaN));
    return `${label} ${value < 1 ? value.toFixed(3) : `${Math.round(value)} ms`}`;
  });
  const speed = median(reports.map(({ environment }) => environment.benchmarkIndex));
  console.log(`${name}\n  ${scores.join(", ")}\n  ${figures.join(", ")}, benchmark index ${speed}`);
}

/** Each game under way, and one replay, by name. */
async function matchPages(player: TestPlayer): Promise<[string, string][]> {
  const pages: [string, string][] = [];
  for (const game of GAME_IDS) pages.push([game, `/match/${(await startSolo(player, game)).id}`]);
  const { id } = await playToEnd([player], await startSolo(player, "yahtzee"));
  return [...pages, ["replay", `/match/${id}?replay`]];
}

/** Lighthouse opens its tabs in the browser's default profile, and leaves local storage alone. */
async function signIn(url: string, { id, name, token }: TestPlayer): Promise<void> {
  const connection = await chromium.connectOverCDP(`http://127.0.0.1:${DEBUG_PORT}`);
  const page = await itemAt(connection.contexts(), 0).newPage();
  await page.goto(url);
  await storeSession(page, JSON.stringify({ player: { id, name }, token }));
  await page.close();
  await connection.close();
}

// One browser for all: a new one is still busy starting while its first page is timed.
// Lighthouse empties its cache before each page.
const browser = await launchWholeChromium([`--remote-debugging-port=${DEBUG_PORT}`]);

await serveFresh(async (url) => {
  const player = await signUp(url);
  const playerPages = await matchPages(player);

  async function scoreInEachLanguage(name: string, path: string): Promise<void> {
    if (asked.length > 0 && !asked.includes(name)) return;
    for (const code of flags.language)
      await score(`${name} (${code})`, url + addressIn(code, path));
  }

  for (const path of VISITOR_PAGES) await scoreInEachLanguage(path, path);
  await signIn(url, player);
  for (const [name, path] of playerPages) await scoreInEachLanguage(name, path);
}).finally(() => browser.close());
