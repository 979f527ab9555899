// The open campaign and tracker are in the address, so that reload and Back keep the GM's place.
// Each open dialog has a history entry on top of that, so that Back closes it.
import { atom } from 'nanostores';

export interface Place {
  campaign: string | null;
  tracker: string | null;
}

type How = 'pushState' | 'replaceState';

export const $place = atom<Place>({ campaign: null, tracker: null });

/** What the open tracker shows in place of its play: its Scene, or the few things that a new one needs. */
export const $writing = atom<'scene' | 'start' | null>(null);

$place.listen(({ tracker }, before) => tracker !== before?.tracker && $writing.set(null));

export function searchOf(place: Place): string {
  const query = String(new URLSearchParams(Object.entries(place).filter(([, id]) => id)));
  return query && `?${query}`;
}

/** How to close each open dialog, the topmost last. */
let dialogs: (() => void)[] = [];
const pendingPlaces: { place: Place; how: How }[] = [];
/** Going back takes a moment, and nothing else can be done to the history until it has. */
let isGoingBack = false;

const dialogEntries = (): number => history.state?.dialogs ?? 0;

function updateHistory() {
  if (isGoingBack) return;
  const spare = dialogEntries() - (pendingPlaces.length ? 0 : dialogs.length);
  if (spare > 0) {
    isGoingBack = true;
    history.go(-spare);
    return;
  }
  for (const { place, how } of pendingPlaces.splice(0)) {
    const search = searchOf(place);
    if (search !== location.search + location.hash) history[how](null, '', location.pathname + search);
  }
  for (let entry = dialogEntries() + 1; entry <= dialogs.length; entry++)
    history.pushState({ dialogs: entry }, '');
}

export function goTo(place: Place, how: How = 'pushState') {
  pendingPlaces.push({ place, how });
  updateHistory();
  $place.set(place);
}

/** Makes Back close a dialog. Call the returned function once the dialog has closed. */
export function closeOnBack(close: () => void) {
  dialogs.push(close);
  queueMicrotask(updateHistory);
  return () => {
    dialogs = dialogs.filter((other) => other !== close);
    queueMicrotask(updateHistory);
  };
}

function readAddress() {
  const query = new URLSearchParams(location.search);
  const place = { campaign: query.get('campaign'), tracker: query.get('tracker') };
  const hasMoved = searchOf(place) !== searchOf($place.get());
  if (hasMoved) $place.set(place);
  for (const close of dialogs.splice(hasMoved ? 0 : dialogEntries()).reverse()) close();
}

export function followHistory() {
  readAddress();
  updateHistory();
  addEventListener('popstate', () => {
    if (isGoingBack) isGoingBack = false;
    else readAddress();
    updateHistory();
  });
}
