// What one tab remembers across a reload. Where storage is blocked, it remembers nothing.
import { storagePrefix } from '@/lib/links.ts';

export function recall(name: string): string | null {
  try {
    return sessionStorage.getItem(storagePrefix + name);
  } catch {
    return null;
  }
}

export function remember(name: string, text: string) {
  try {
    sessionStorage.setItem(storagePrefix + name, text);
  } catch {
    // The tab carries on without.
  }
}
