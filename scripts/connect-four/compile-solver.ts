import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeModule } from "../generated-module.ts";

const ENGINE = new URL("../../packages/engines/connect-four/", import.meta.url);
const SOURCES = new URL("assembly/", ENGINE);
const COMPILER = new URL(import.meta.resolve("assemblyscript/package.json"));

const FLAGS = [
  "-O3 --noAssert --runtime stub --use abort= --importMemory --enable simd",
  // Warning 112 is about vectors passed to the host, which none of these are.
  "--disableWarning 112",
].flatMap((flags) => flags.split(" "));
const SHARED_FLAGS = "--enable threads --sharedMemory --maximumMemory 65536".split(" ");
/** The compiler is partly WebAssembly, which V8 takes longer to optimise than to run once. */
const NODE_FLAGS = ["--liftoff-only"];

/**
 * The solver's binary. With `shared` memory, several threads can use one table.
 * The compiler has a process of its own, since tsx would take seconds to load it.
 */
export function buildSolver(memory: "private" | "shared"): Uint8Array<ArrayBuffer> {
  const asc = fileURLToPath(new URL("bin/asc.js", COMPILER));
  const flags = memory === "shared" ? [...FLAGS, ...SHARED_FLAGS] : FLAGS;
  const folder = mkdtempSync(join(tmpdir(), "parlour-solver-"));
  const binary = join(folder, "solver.wasm");
  try {
    const args = [...NODE_FLAGS, asc, "index.ts", "--outFile", binary, ...flags];
    execFileSync(process.execPath, args, { cwd: SOURCES });
    return readFileSync(binary);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Writes the solver as a module that any bundler can take, unless it is up to date. */
export function compileSolver(): void {
  const sources = readdirSync(SOURCES)
    .sort()
    .map((name) => new URL(name, SOURCES));
  const inputs = [...sources, new URL(import.meta.url), COMPILER];
  writeModule(new URL("solver-wasm.generated.ts", ENGINE), inputs, () => {
    const base64 = Buffer.from(buildSolver("private")).toString("base64");
    return `export const SOLVER_WASM: string = "${base64}";\n`;
  });
}
