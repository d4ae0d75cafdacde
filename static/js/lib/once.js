/**
 * `work`, remembering its answer for each object that it is given. The objects must not change.
 * @type {<Key extends object, Value>(work: (key: Key) => Value) => (key: Key) => Value}
 */
export function once(work) {
  const answers = new WeakMap();
  return (key) => {
    if (!answers.has(key)) answers.set(key, work(key));
    return answers.get(key);
  };
}
