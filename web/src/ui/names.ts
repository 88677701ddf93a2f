/** Cuts a text at each of these names, where it stands whole. The parts at odd places are the names. */
export function splitAtNames(text: string, names: readonly string[]): string[] {
  const patterns = names
    .filter((name) => name !== "")
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  if (patterns.length === 0) return [text];
  return text.split(
    new RegExp(`(?<![\\p{L}\\p{N}])(${patterns.join("|")})(?![\\p{L}\\p{N}])`, "u"),
  );
}
