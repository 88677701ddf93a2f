/** One game's entry among the files that a glob found. */
export function fileOf<T>(found: Record<string, T>, game: string, name: string): T {
  const file = found[`./${game}/${name}`];
  if (!file) throw new Error(`web/src/games/${game}/${name} is missing.`);
  return file;
}
