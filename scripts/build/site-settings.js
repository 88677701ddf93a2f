// What the owner has said of their site, as yet unchecked. It imports nothing but Node.
import { existsSync, readFileSync } from "node:fs";

const CDK_FILE = new URL("../../cdk.json", import.meta.url);

const VARIABLES = { siteName: "PARLOUR_SITE_NAME", contactEmail: "PARLOUR_CONTACT_EMAIL" };

/**
 * A variable comes before `cdk.json`, and an empty one leaves its setting out.
 * @returns {{ name: string, value: unknown, source: string }[]}
 */
export function givenSettings() {
  const { env } = process;
  return Object.entries(VARIABLES)
    .map(([name, variable]) =>
      env[variable] === undefined
        ? { name, value: cdkFile().context?.[name], source: "cdk.json" }
        : { name, value: env[variable] || undefined, source: variable },
    )
    .filter(({ value }) => value !== undefined);
}

/** @returns {{ context?: Record<string, unknown> }} */
export function cdkFile() {
  if (!existsSync(CDK_FILE)) return {};
  // Like CDK, this passes over a byte order mark.
  const text = new TextDecoder().decode(readFileSync(CDK_FILE));
  try {
    return JSON.parse(text) ?? {};
  } catch (error) {
    return stopBuild(`cdk.json is not valid JSON: ${error.message}`);
  }
}

/** @param {string} why @returns {never} */
export function stopBuild(why) {
  console.error(`${why}\nThe settings are listed in docs/deploy.md.`);
  process.exit(1);
}

/** Where the site is written, as seen from `web`. */
export const SITE_FOLDER = process.env.PARLOUR_SITE_OUT ?? "../dist/site";
