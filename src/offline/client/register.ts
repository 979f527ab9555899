import { href } from '@/lib/links.ts';

async function register() {
  const registration = await navigator.serviceWorker.register(href('sw.js'));
  if (registration) (await import('./worker-watch.ts')).watchWorker(registration);
}

/** Caches the site once this page has loaded. There are no service workers over plain HTTP. */
export function offerOfflineUse() {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  // Offline use is a bonus: a browser that refuses it still has the whole site.
  addEventListener('load', () => setTimeout(() => register().catch(() => null), 300));
}
