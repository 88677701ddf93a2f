const TOKEN = /("[^"]*")(\s*:)?|[{}]/g;

/** The first key that one object of this valid JSON has twice. `JSON.parse` keeps only the last. */
export function repeatedKeyIn(json: string): string | undefined {
  const objects: Set<string>[] = [];
  // With the escapes blanked out, every quote that is left starts or ends a string.
  for (const { 0: token, 1: text, 2: colon, index } of json.replace(/\\./g, "  ").matchAll(TOKEN)) {
    if (token === "{") objects.push(new Set());
    if (token === "}") objects.pop();
    if (text === undefined || colon === undefined) continue;
    const key = JSON.parse(json.slice(index, index + text.length)) as string;
    if (objects.at(-1)?.has(key)) return key;
    objects.at(-1)?.add(key);
  }
  return undefined;
}
