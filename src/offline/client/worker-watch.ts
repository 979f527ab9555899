import { offerReload } from './update-banner.ts';

/** Tells the reader when the site is ready for offline use, and when there is a newer one. */
export function watchWorker(registration: ServiceWorkerRegistration) {
  function check() {
    // A worker becomes active only once it has the whole site.
    if (!registration.active) return;
    document.getElementById('offline-state')?.replaceChildren('Ready for offline use.');
    if (registration.waiting) offerReload(registration);
  }
  const watch = () =>
    (registration.installing ?? registration.waiting)?.addEventListener('statechange', check);
  check();
  watch();
  registration.addEventListener('updatefound', watch);

  // A table stays open for a whole evening, and a browser looks for updates only when a page loads.
  const lookForUpdate = () => !document.hidden && navigator.onLine && registration.update().catch(() => null);
  document.addEventListener('visibilitychange', lookForUpdate);
  setInterval(lookForUpdate, 30 * 60_000);
}
