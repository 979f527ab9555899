// The stores are made without touching the browser, so that the build can render an empty table into the page. This
// file connects them to the browser.
import { computed } from 'nanostores';
import { remember } from '@/browser/session.ts';
import { store } from '@/browser/stored.ts';
import { $ownRules } from '@/house-rules/own.ts';
import { guardDoubleTaps } from './double-tap.ts';
import { readPersistence } from '../state/persistence.ts';
import { rememberOpenCampaign, renewBlank } from '../state/campaigns.ts';
import { followHouseRules } from '../house-rules/campaign-rules.ts';
import { watchAddress } from '../state/watch-address.ts';
import { $place, followHistory, searchOf } from '../state/place.ts';
import { broadcastToPlayers } from '../players/broadcast.ts';
import { $campaigns, $isRead, $isShut, connectSaves } from '../state/saves.ts';
import { watchTyping } from '../state/typing.ts';

function notePlace() {
  const place = $place.get();
  remember('place', place.tracker ? searchOf(place) : '');
  // Only the presence of this key matters. It tells a page, without opening the database, that there are campaigns.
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
    // The microtask lets every other store catch up with the saves first.
    queueMicrotask(() => {
      followHouseRules();
      watchAddress();
      broadcastToPlayers();
      $place.subscribe(notePlace);
      addEventListener('pagehide', notePlace);
    });
  });
}
