/** The entry that a player is set to beat: the sender's, or else the best. `entries` are best first. */
export function entryToBeat<Entry extends { readonly player: { readonly id: string } }>(
  entries: readonly Entry[],
  senderId: string | null | undefined,
): Entry | undefined {
  return entries.find(({ player }) => player.id === senderId) ?? entries[0];
}
