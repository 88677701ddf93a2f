// Lets `npm test`, or any other script, be the only command on a fresh clone. It runs before
// anything is installed, so it is plain JavaScript and imports no package.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { generate, installFor } from "./build/prepare.js";
import { ROOT, step } from "./build/step.js";

await installFor("everything");
await generate();
// The site's tsconfig.json extends this one.
if (!existsSync(join(ROOT, ".cache/kit/tsconfig.json"))) await step("npm run -s sync:web");
