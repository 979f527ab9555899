// Small things that this browser remembers. Where storage is blocked, it remembers nothing.
import { storagePrefix } from '@/lib/links.ts';

export function readStored(name: string): string | null {
  try {
    return localStorage.getItem(storagePrefix + name);
  } catch {
    return null;
  }
}

/** Stores a text, or with null removes it. Returns false if storage is blocked or full. */
export function store(name: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(storagePrefix + name);
    else localStorage.setItem(storagePrefix + name, text);
    return true;
  } catch {
    return false;
  }
}

/** Another tab may change something, or a later page while this one waits in the Back button's cache. */
export function followStored(follow: () => void) {
  addEventListener('storage', follow);
  addEventListener('pageshow', follow);
}
