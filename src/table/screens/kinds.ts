// The screens of each kind of tracker. model/kinds.ts lists the kinds themselves.
import type { Screens } from '../controls/screens.ts';
import { influenceScreens } from '../influence/screens.ts';
import type { KindId, Tracker, TrackerOf } from '../model/kinds.ts';
import { negotiationScreens } from '../negotiation/screens.ts';

export const SCREENS: { [Id in KindId]: Screens<TrackerOf<Id>> } = {
  negotiation: negotiationScreens,
  influence: influenceScreens,
};

export const screensOf = ({ kind }: Tracker) => SCREENS[kind] as Screens<Tracker>;
