import { atom, onMount } from 'nanostores';
import type { PublicTracker } from '../tracker/public-tracker.ts';
import { openPlayersChannel } from './players-channel.ts';

/** What the table last sent. Null until it answers. This page never reads the saves. */
export const $views = atom<PublicTracker[] | null>(null);

onMount($views, () => {
  const post = openPlayersChannel((message) => message !== 'hello' && $views.set(message.views));
  post('hello');
});
