import { storagePrefix } from '@/lib/links.ts';
import { byId } from '@/browser/dom.ts';
import { activate } from './update.ts';

const PUT_OFF = `${storagePrefix}update-put-off`;

const button = (text: string, onclick: () => void) =>
  Object.assign(document.createElement('button'), { className: 'button', textContent: text, onclick });

/** A browser that allows a service worker allows storage too. */
export function offerReload(registration: ServiceWorkerRegistration) {
  if (sessionStorage.getItem(PUT_OFF)) return;
  const region = byId('update');

  function putOff() {
    region.replaceChildren();
    sessionStorage.setItem(PUT_OFF, 'yes');
  }

  region.replaceChildren(
    'A new version of Parley is ready.',
    button('Reload', () => activate(registration)),
    button('Later', putOff),
  );
}
