/** A value that was read from a field, a link or a file, or else why it could not be. A problem is a sentence for the reader, unless it says otherwise. */
export type Result<Value, Problem = string> = { ok: true; value: Value } | { ok: false; problems: Problem[] };

export const good = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });

export const bad = <const Problem>(...problems: Problem[]): Result<never, Problem> => ({
  ok: false,
  problems,
});
