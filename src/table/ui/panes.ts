// How each kind of tracker is drawn. model/kinds.ts has the rest of a kind.
import type { ComponentChildren, FunctionComponent } from 'preact';
import { AttemptClock } from '../influence/AttemptClock.tsx';
import { AttemptEvents } from '../influence/AttemptEvents.tsx';
import { AttemptPlay } from '../influence/AttemptPlay.tsx';
import { AttemptOdds, AttemptPeople, AttemptRoll, AttemptSizes } from '../influence/AttemptScene.tsx';
import type { KindId, Tracker, TrackerOf } from '../model/tracker.ts';
import { Offers } from '../negotiation/Offers.tsx';
import { SceneClocks } from '../negotiation/SceneClocks.tsx';
import { ScenePlay } from '../negotiation/ScenePlay.tsx';
import { SceneOdds } from '../negotiation/SceneOdds.tsx';
import { ScenePeople } from '../negotiation/ScenePeople.tsx';
import { SceneSizes } from '../negotiation/SceneSizes.tsx';
import type { PaneProps } from '../tracker/pane-props.ts';

/** `Clocks` stay in sight, `Play` is the roll and its result, and `Events` are whatever else can happen. */
interface Panes<Tracked> extends Record<
  'Clocks' | 'Sizes' | 'Odds' | 'Play' | 'Events',
  FunctionComponent<PaneProps<Tracked>>
> {
  newLabel: string;
  subtitleLabel: string;
  People: FunctionComponent<PaneProps<Tracked> & { children: ComponentChildren }>;
  Roll?: FunctionComponent<PaneProps<Tracked>>;
}

export const PANES: { [Id in KindId]: Panes<TrackerOf<Id>> } = {
  negotiation: {
    newLabel: 'New negotiation',
    subtitleLabel: 'Stakes',
    Clocks: SceneClocks,
    People: ScenePeople,
    Sizes: SceneSizes,
    Odds: SceneOdds,
    Play: ScenePlay,
    Events: Offers,
  },
  influence: {
    newLabel: 'New influence attempt',
    subtitleLabel: 'Outcome',
    Clocks: AttemptClock,
    People: AttemptPeople,
    Sizes: AttemptSizes,
    Odds: AttemptOdds,
    Roll: AttemptRoll,
    Play: AttemptPlay,
    Events: AttemptEvents,
  },
};

export const panesOf = ({ kind }: Tracker) => PANES[kind] as Panes<Tracker>;
