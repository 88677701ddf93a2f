/** Gives the value kept for a key, or else works it out and keeps it. */
export type Memo<Value> = (key: number, work: () => Value) => Value;

/** For a pure function's values. When it is full it starts afresh, which changes no answer. */
export function createMemo<Value>(limit: number): Memo<Value> {
  const known = new Map<number, Value>();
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
