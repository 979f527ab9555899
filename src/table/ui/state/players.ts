import { atom } from 'nanostores';
import { href } from '@/lib/links.ts';
import { publicTrackers } from '../../players/public-trackers.ts';
import { $campaign } from './campaigns.ts';
import { openPlayersChannel } from './players-channel.ts';
import { newId } from './saves.ts';
import { recall, remember } from './session.ts';

/** Names this tab to the players' window. */
let gm = '';

/** The tracker that the players get alone, whatever else is ticked. */
export const $aloneId = atom('');

export const playersViewHref = () => href(`table/players/?gm=${gm}`);

export function broadcastToPlayers() {
  gm = newId();
  $aloneId.set(recall('alone') ?? '');
  const post = openPlayersChannel((message) => message === 'hello' && send(true));
  let sent = '';
  // An unchanged message is not sent again, so that the window cannot tell when something hidden changes.
  function send(always: boolean) {
    const campaign = $campaign.get();
    const message = { gm, source: campaign.head.id, cards: publicTrackers(campaign, $aloneId.get()) };
    const text = JSON.stringify(message);
    if (always || text !== sent) post(message);
    sent = text;
  }
  addEventListener('pagehide', () => post({ gm, source: '' }));
  addEventListener('pageshow', () => send(true));
  $campaign.subscribe(() => send(false));
  $aloneId.listen((id) => {
    remember('alone', id);
    send(false);
  });
}
