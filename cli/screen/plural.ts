/** "1 letter", "3 letters", for what only the terminal says. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
