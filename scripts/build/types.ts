// Writes the declarations of the exports, and of all that they import.
import { rmSync, writeFileSync } from "node:fs";
import ts from "typescript";
import manifest from "../../package.json" with { type: "json" };
import settings from "../../tsconfig.json" with { type: "json" };
import { EXPORTS } from "./exports.ts";

const OUT = "dist/types";

rmSync(OUT, { recursive: true, force: true });
const program = ts.createProgram(Object.values(EXPORTS), {
  ...ts.convertCompilerOptionsFromJson(settings.compilerOptions, ".").options,
  noEmit: false,
  declaration: true,
  emitDeclarationOnly: true,
  rootDir: "packages",
  outDir: OUT,
});
const { diagnostics } = program.emit();
if (diagnostics.length > 0) {
  throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}

// Declarations still import other rooms by `#name`, which the nearest package.json resolves.
const imports = Object.fromEntries(
  Object.entries(manifest.imports)
    .map(([name, target]) => [name, typeof target === "string" ? target : target.default] as const)
    .filter(([, target]) => target.startsWith("./packages/"))
    .map(([name, target]): [string, string] => [
      name.replace("*", target.endsWith("*") ? "*.ts" : "*"),
      target.replace("./packages/", "./").replace(/(\.ts)?$/, ".d.ts"),
    ]),
);
writeFileSync(`${OUT}/package.json`, `${JSON.stringify({ type: "module", imports }, null, 2)}\n`);
