export type Recovery = typeof import('./recovery.ts');

let loaded: Recovery | undefined;

/**
 * Loads the recovery code. Later calls wait for no fetch, so an IndexedDB transaction does not close in the meantime.
 */
export async function loadRecovery(): Promise<Recovery> {
  try {
    return (loaded ??= await import('./recovery.ts'));
  } catch {
    throw new DOMException('', 'NetworkError');
  }
}
