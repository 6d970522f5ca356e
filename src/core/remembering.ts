/** Remembers one value, for as long as it is asked for by the same key. */
export function remembering<Value>(): (key: unknown, make: () => Value) => Value {
  let last: { key: string; value: Value } | undefined;
  return (key, make) => {
    const text = JSON.stringify(key);
    if (last?.key === text) return last.value;
    // Let go of the old value first: it may be large.
    last = undefined;
    last = { key: text, value: make() };
    return last.value;
  };
}
