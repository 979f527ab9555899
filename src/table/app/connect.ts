// The state is built without the browser, so that the page can hold an empty table. This starts it.
import { computed } from 'nanostores';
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
  const search = place.tracker ? searchOf(place) : '';
  store('place', $campaigns.get().length ? search : null);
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
