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

/** Works out each argument's value once. */
export function memoised<Argument, Value extends object | boolean>(
  make: (argument: Argument) => Value,
): (argument: Argument) => Value {
  const known = new Map<Argument, Value>();
  return (argument) => {
    let value = known.get(argument);
    if (value === undefined) known.set(argument, (value = make(argument)));
    return value;
  };
}

/** Works out a value when it is first wanted. */
export function lazily<Value extends object | boolean>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** As `memoised`, for large arguments: a value is kept no longer than its argument. */
export function weaklyMemoised<Argument extends object, Value extends object | string>(
  make: (argument: Argument) => Value,
): (argument: Argument) => Value {
  const known = new WeakMap<Argument, Value>();
  return (argument) => {
    let value = known.get(argument);
    if (value === undefined) known.set(argument, (value = make(argument)));
    return value;
  };
}
