import { byId, on } from './dom.ts';

/** Following the link would replace the address's fragment, where some pages have all their data. */
export function enableSkipLink() {
  on('click', '.skip', (_, event) => {
    event.preventDefault();
    Object.assign(byId('main'), { tabIndex: -1 }).focus();
  });
}
