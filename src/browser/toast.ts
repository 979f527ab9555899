import { byId } from './dom.ts';

let timer: number | undefined;

export function toast(message: string) {
  const region = byId('toast');
  // Outside an open dialog it would be neither seen nor announced.
  const host = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  if (region.parentElement !== host) host.append(region);
  region.textContent = '';
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    region.textContent = message;
    timer = window.setTimeout(() => (region.textContent = ''), 3000);
  }, 50);
}
