import { publicTrackers } from './public-trackers.ts';
import { $onShow, followOnShow, readOnShow } from '../state/on-show.ts';
import { openPlayersChannel } from './players-channel.ts';
import { $campaigns } from '../state/saves.ts';

export function broadcastToPlayers() {
  const post = openPlayersChannel((message) => message === 'hello' && broadcast(true));
  let sent = '';
  // An unchanged message is not sent again, so that the window cannot tell when something hidden changes.
  function broadcast(always: boolean) {
    const onShow = readOnShow();
    const campaign = $campaigns.get().find(({ head }) => head.id === onShow);
    const message = { views: campaign ? publicTrackers(campaign) : [] };
    const text = JSON.stringify(message);
    if (always || text !== sent) post(message);
    sent = text;
  }
  followOnShow();
  $campaigns.subscribe(() => broadcast(false));
  $onShow.listen(() => broadcast(false));
}
