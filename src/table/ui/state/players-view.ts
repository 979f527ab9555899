import { atom, onMount } from 'nanostores';
import type { PublicTracker } from '../../tracker/public-tracker.ts';
import { openPlayersChannel, type FromTable } from './players-channel.ts';
import { recall, remember } from './session.ts';

/** What the table last sent. Null until one answers. This page never reads the saves. */
export const $onShow = atom<PublicTracker[] | null>(null);

/** How long the tab that this window followed has to answer, before any other will do. */
const ANSWER_MS = 700;

// The window follows one GM's tab from campaign to campaign. Other tabs are heard only about the campaign on show, and one
// of them takes over when the GM's closes or reloads.
onMount($onShow, () => {
  let gm = recall('gm') ?? new URLSearchParams(location.search).get('gm');
  let source = recall('source');

  function hear(message: FromTable) {
    if (!message.cards) {
      if (message.gm === gm) gm = null;
      return;
    }
    const isFree = !gm && !source;
    if (message.gm !== gm && message.source !== source && !isFree) return;
    remember('gm', (gm ??= message.gm));
    remember('source', (source = message.source));
    $onShow.set(message.cards);
  }

  const post = openPlayersChannel((message) => message !== 'hello' && hear(message));
  post('hello');
  setTimeout(() => {
    if ($onShow.get()) return;
    gm = source = null;
    post('hello');
  }, ANSWER_MS);
});
