/** An id for a request. Pages on plain HTTP have no `crypto.randomUUID`. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(9));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}

/** With an id of its own, a request that is sent again makes nothing twice. */
export function withRequestId<T extends object>(request: T): T & { requestId: string } {
  return { requestId: randomId(), ...request };
}

/** As short as the rules allow, since a match keeps every one, and they can't be compressed. */
export function randomMoveId(): string {
  return randomId().slice(0, 8);
}
