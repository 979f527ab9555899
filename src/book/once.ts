/** Computes once in a build. In development it computes each time, so that edits show. */
export function once<Value>(compute: () => Promise<Value>): () => Promise<Value> {
  let known: Promise<Value> | undefined;
  return () => (import.meta.env.DEV ? compute() : (known ??= compute()));
}
