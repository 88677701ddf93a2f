const PREFIX = "parlour:";

/** An event on the window, each time that something could not be stored for want of room. */
export const STORAGE_FULL = "storagefull";

/** What could not be stored lasts as long as the page. */
const unstored = new Map<string, string>();

/** The stored value, or `null` if there is none, it is corrupt or storage is blocked. */
export function readStored<T>(key: string, isValid: (value: unknown) => value is T): T | null {
  try {
    const text = unstored.get(key) ?? localStorage.getItem(PREFIX + key);
    const value: unknown = JSON.parse(text ?? "null");
    return isValid(value) ? value : null;
  } catch {
    return null;
  }
}

/** Stores a value, or with `null` removes it. False if it won't outlast the page. */
export function writeStored(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
    return true;
  } catch (error) {
    unstored.set(key, text);
    if (error instanceof DOMException && error.name === "QuotaExceededError")
      dispatchEvent(new Event(STORAGE_FULL));
    return false;
  }
}

export function isBoolean(value: unknown): value is boolean {
  return typeof value === "boolean";
}

/** Removes every value whose key starts with one of these. */
export function removeStored(starts: readonly string[]): void {
  const isGoing = (key: string): boolean => starts.some((start) => key.startsWith(start));
  for (const key of storedKeys().filter(isGoing)) writeStored(key, null);
}

function storedKeys(): string[] {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...unstored.keys(), ...own.map((key) => key.slice(PREFIX.length))];
  } catch {
    return [...unstored.keys()];
  }
}
