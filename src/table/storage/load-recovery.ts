export type Recovery = typeof import('./recovery.ts');

let loaded: Recovery | undefined;

/** Once it has loaded, this waits for nothing, and so a transaction that is open stays open. */
export async function loadRecovery(): Promise<Recovery> {
  try {
    return (loaded ??= await import('./recovery.ts'));
  } catch {
    throw new DOMException('', 'NetworkError');
  }
}
