import { href } from '@/lib/links.ts';
import { toast } from '@/browser/toast.ts';

const nextEvent = (target: EventTarget, type: string) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** A reload alone leaves a new version waiting, so this lets it take over first. */
export async function activate({ waiting }: ServiceWorkerRegistration) {
  if (waiting && navigator.serviceWorker.controller) {
    waiting.postMessage('activate');
    await nextEvent(navigator.serviceWorker, 'controllerchange');
  }
  location.reload();
}

/** Fetches the newest version, if the browser does not have it yet, and reloads into it. */
export async function reloadToUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration(href());
  if (!registration) return location.reload();
  if (!registration.waiting) {
    toast('Fetching the new version…');
    const failure = await registration.update().then(
      () => null,
      () => 'The new version could not be fetched. Check the connection.',
    );
    if (failure) return toast(failure);
  }
  while (registration.installing?.state === 'installing')
    await nextEvent(registration.installing, 'statechange');
  await activate(registration);
}
