import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { CDK_OUT, readAssembly } from "./assembly.ts";
import { nodeFor } from "./lambda-node.ts";
import { readFunctions } from "./wiring.ts";

/** Writes cdk.out afresh, by the command that an owner would run. */
function synthesise(): void {
  rmSync(CDK_OUT, { recursive: true, force: true });
  // Vitest's own NODE_ENV would make the site a development build.
  const env = {
    ...process.env,
    NODE_ENV: undefined,
    CDK_DISABLE_CLI_TELEMETRY: "true",
    AWS_EC2_METADATA_DISABLED: "true",
  };
  execSync("npx cdk synth --quiet --no-notices --no-lookups", { env, stdio: "inherit" });
}

export default function setUp(): void {
  if (process.env.PARLOUR_ASSEMBLY === undefined) synthesise();
  // Now, so that tests which run side by side don't each try to install it.
  for (const { Runtime } of readFunctions(readAssembly(CDK_OUT))) nodeFor(Runtime);
}
