/** Long enough for a screen reader to take a message. It then leaves the page. */
const KEEP_MS = 7000;

let nextId = 0;

/** The lines of the page's one live region. Each is a new node, so a repeat is heard too. */
export const announcements = $state<{ id: number; text: string }[]>([]);

export function announce(text: string): void {
  if (text === "") return;
  // A caller may be an effect, which must not come to depend on the list.
  queueMicrotask(() => announcements.push({ id: nextId++, text }));
  setTimeout(() => announcements.shift(), KEEP_MS);
}
