// What the commands' flags and help pages share.
import { InvalidArgumentError, Option } from "commander";

/** Reads a flag's value as a whole number. Left without a range, the rules have the say. */
export function wholeNumber(min = 0, max = Infinity): (text: string) => number {
  const range = max === Infinity ? "" : ` from ${min} to ${max}`;
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number${range}.`);
  };
}

export function numberFlag(flags: string, description: string): Option {
  return new Option(flags, description).argParser(wholeNumber());
}

export function webAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new InvalidArgumentError("It must be an address that starts with http:// or https://.");
}

export function serverFlag(description = "the site's address"): Option {
  return new Option("--server <url>", description).argParser((text) => webAddress(text).origin);
}

/** The end of a help page: commands, each with what it does. */
export function examples(commands: Readonly<Record<string, string>>): string {
  const lines = Object.entries(commands).map(([command, note]) => `  ${command}\n      ${note}`);
  return `\nExamples:\n${lines.join("\n")}`;
}
