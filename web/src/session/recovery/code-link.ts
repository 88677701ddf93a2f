// The link in a recovery code's QR code. A browser sends a fragment to no server.
const PREFIX = "#code=";

export function linkWithCode(code: string): string {
  return `${location.origin}/me${PREFIX}${code}`;
}

/** Takes a code out of the address, and so out of this entry in the tab's history. */
export function takeCodeFromAddress(): string | null {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(PREFIX)) return null;
  // SvelteKit's own `replaceState` would copy the old address into the entry's state.
  history.replaceState(history.state, "", pathname + search);
  return hash.slice(PREFIX.length);
}
