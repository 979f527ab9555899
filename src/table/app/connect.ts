// The state is built without the browser, so that the page can hold an empty table. This starts it.
import { computed } from 'nanostores';
import { remember } from '@/browser/session.ts';
import { store } from '@/browser/stored.ts';
import { $ownRules } from '@/house-rules/own.ts';
import { guardDoubleTaps } from './double-tap.ts';
import { readPersistence } from '../state/persistence.ts';
import { rememberOpenCampaign, renewBlank } from '../state/campaigns.ts';
import { followHouseRules } from '../house-rules/campaign-rules.ts';
import { watchAddress } from '../state/incoming.ts';
import { $place, followHistory, searchOf } from '../state/place.ts';
import { broadcastToPlayers } from '../players/broadcast.ts';
import { $campaigns, $isRead, $isShut, connectSaves } from '../state/saves.ts';
import { watchTyping } from '../state/typing.ts';

function notePlace() {
  const place = $place.get();
  remember('place', place.tracker ? searchOf(place) : '');
  // Other pages only ask whether this is there, to know that the table has been played at.
  store('place', $campaigns.get().length ? '' : null);
}

export function connect() {
  $ownRules.subscribe(renewBlank);
  rememberOpenCampaign();
  connectSaves();
  followHistory();
  watchTyping();
  guardDoubleTaps();
  readPersistence();

  const stopWaiting = computed([$isRead, $isShut], (isRead, isShut) => isRead && !isShut).listen(() => {
    stopWaiting();
    // Once every store has caught up with the saves.
    queueMicrotask(() => {
      followHouseRules();
      watchAddress();
      broadcastToPlayers();
      $place.subscribe(notePlace);
      addEventListener('pagehide', notePlace);
    });
  });
}
