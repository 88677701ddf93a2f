/** Gives the value kept for a key, or else works it out and keeps it. */
export type Memo<Value, Key = number> = (key: Key, work: () => Value) => Value;

/** For a pure function's values. When it is full it starts afresh, which changes no answer. */
export function createMemo<Value, Key = number>(limit: number): Memo<Value, Key> {
  const known = new Map<Key, Value>();
  return (key, work) => {
    let value = known.get(key);
    if (value === undefined) {
      value = work();
      if (known.size >= limit) known.clear();
      known.set(key, value);
    }
    return value;
  };
}
