import { atom, onMount } from 'nanostores';
import { on } from '@/browser/dom.ts';
import { readQuery } from '@/lib/read-query.ts';
import { ADDRESS_WRITTEN, inputNames, queryText } from './carry.ts';
import { throttle } from './throttle.ts';

/** The query in the address bar. */
export const $query = atom(new URLSearchParams());

const readAddress = () => $query.set(readQuery(location.search, inputNames()));

/** Replacing the address keeps the Back button free of every tap. */
export function writeAddress(hash = location.hash) {
  const search = queryText($query.get());
  history.replaceState(null, '', Object.assign(new URL(location.href), { search, hash }));
  dispatchEvent(new Event(ADDRESS_WRITTEN));
}

const writing = throttle(writeAddress);

export function setQuery(query: URLSearchParams) {
  $query.set(query);
  writing.request();
}

let isWatching = false;

onMount($query, () => {
  if (import.meta.env.SSR || isWatching) return;
  isWatching = true;
  readAddress();
  addEventListener('popstate', readAddress);
  // A link that is about to be followed or copied must hold the latest inputs.
  on('pointerdown', 'a', writing.flushIfDue);
  on('focusin', 'a', writing.flushIfDue);
});
