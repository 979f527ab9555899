// What each kind of tracker adds to its Scene.
import type { ComponentChildren, FunctionComponent } from 'preact';
import { AttemptOdds, AttemptPeople, AttemptRoll, AttemptSizes } from '../influence/AttemptScene.tsx';
import type { KindId, Tracker, TrackerOf } from '../model/tracker.ts';
import { TrackerOdds } from '../negotiation/TrackerOdds.tsx';
import { NegotiationPeople } from '../negotiation/NegotiationPeople.tsx';
import { NegotiationSizes } from '../negotiation/NegotiationSizes.tsx';
import type { PaneProps } from '../controls/pane-props.ts';
import type { Part } from './panes.ts';

interface SceneParts<Tracked> {
  People: FunctionComponent<PaneProps<Tracked> & { children: ComponentChildren }>;
  Sizes: Part<Tracked>;
  Odds: Part<Tracked>;
  Roll?: Part<Tracked>;
}

const SCENE_PARTS: { [Id in KindId]: SceneParts<TrackerOf<Id>> } = {
  negotiation: { People: NegotiationPeople, Sizes: NegotiationSizes, Odds: TrackerOdds },
  influence: { People: AttemptPeople, Sizes: AttemptSizes, Odds: AttemptOdds, Roll: AttemptRoll },
};

export const scenePartsOf = ({ kind }: Tracker) => SCENE_PARTS[kind] as SceneParts<Tracker>;
