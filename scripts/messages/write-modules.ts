// Writes four modules for each part. `#text/PART`, in package.json, chooses among them.
import { mkdirSync, readdirSync } from "node:fs";
import { LANGUAGE_CODES } from "#api/languages.ts";
import { writeModule } from "../generated-module.ts";
import { fileOf, partsOf } from "./catalogues.ts";
import { markOf } from "./marks.ts";
import { LANGUAGE_PART, LANGUAGE_TYPE, translate, type Translated } from "./translations.ts";

const HERE = new URL(".", import.meta.url);
const COMPILED = new URL("../../packages/messages/compiled/", HERE);

interface Kind {
  readonly preamble?: (part: string) => string;
  /** What follows a message's `const name`. */
  readonly define: (message: Translated, part: string) => string;
}

const KINDS: Readonly<Record<string, Kind>> = {
  // For the server, the terminal and the library. The compiler takes the types from it.
  en: { define: ({ signature, sources }) => `: ${signature} = ${sources.en}` },
  // For the few words that the server needs in each language.
  each: {
    define({ signature, sources }) {
      const choices = Object.entries(sources).map(([language, source]) => `${language}:${source}`);
      return `: Record<${LANGUAGE_TYPE}, ${signature}> = {${choices.join()}}`;
    },
  },
  // For prerendering and `npm run dev`, where one program speaks every language.
  all: {
    preamble: (part) => `// @ts-nocheck
      import { spoken } from "../spoken.ts";
      import * as each from "./${part}.each.generated.ts";\n`,
    define: ({ key }) => ` = (values) => each["${key}"][spoken.language](values)`,
  },
  marks: { define: ({ key }, part) => ` = "${markOf(part, key)}"` },
};

export function writeMessages(parts = [LANGUAGE_PART, ...partsOf("en")]): void {
  mkdirSync(COMPILED, { recursive: true });
  const compiler = readdirSync(HERE).map((file) => new URL(file, HERE));
  const languages = new URL(import.meta.resolve("#api/languages.ts"));
  for (const part of parts) {
    const files = part === LANGUAGE_PART ? [] : LANGUAGE_CODES.map((code) => fileOf(code, part));
    let messages: readonly Translated[] | undefined;
    for (const [kind, { preamble, define }] of Object.entries(KINDS)) {
      const output = new URL(`${part}.${kind}.generated.ts`, COMPILED);
      writeModule(output, [...compiler, languages, ...files], () => {
        const lines = (messages ??= translate(part)).map(
          (message, at) =>
            `const m${at}${define(message, part)};\nexport { m${at} as "${message.key}" };\n`,
        );
        return (preamble?.(part) ?? "") + lines.join("");
      });
    }
  }
}
