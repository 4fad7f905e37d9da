/** A pure function of one immutable value, worked out once for each value. */
export function remembered<Key extends object, Value extends object>(
  work: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (!value) known.set(key, (value = work(key)));
    return value;
  };
}
