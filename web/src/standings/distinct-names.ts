import type { Player } from "#api";

/** A label for each player, by id. Those of one name are numbered, alike in every table of them. */
export function distinctNames(players: readonly Player[]): ReadonlyMap<string, string> {
  const namesakes = new Map<string, string[]>();
  const keyOf = (name: string): string => name.normalize("NFKC").toLowerCase();
  for (const { id, name } of players) {
    namesakes.set(keyOf(name), [...new Set(namesakes.get(keyOf(name))).add(id)].sort());
  }
  return new Map(
    players.map(({ id, name }) => {
      const ids = namesakes.get(keyOf(name)) ?? [];
      return [id, ids.length > 1 ? `${name} (${ids.indexOf(id) + 1})` : name];
    }),
  );
}
