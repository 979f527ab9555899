// How each kind of tracker is played. scene-parts.ts has how it is written, and model/kinds.ts the rest of a kind.
import type { FunctionComponent } from 'preact';
import { AttemptClock, AttemptStanding } from '../influence/AttemptClock.tsx';
import { AttemptEvents } from '../influence/AttemptEvents.tsx';
import { AttemptControls } from '../influence/AttemptControls.tsx';
import { AttemptNow } from '../influence/AttemptNow.tsx';
import type { Campaign } from '../model/campaign.ts';
import type { KindId, Tracker, TrackerOf } from '../model/tracker.ts';
import { AmountFields } from '../negotiation/Amounts.tsx';
import { OfferField } from '../negotiation/OfferField.tsx';
import { isTalking } from '../negotiation/model/rollers.ts';
import { NegotiationClocks, NegotiationStanding } from '../negotiation/NegotiationClocks.tsx';
import { NegotiationControls } from '../negotiation/NegotiationControls.tsx';
import { NegotiationNow } from '../negotiation/NegotiationNow.tsx';
import type { PaneProps } from '../controls/pane-props.ts';
import { hasGivenIn } from '@/rules/influence/index.ts';

export interface Props {
  tracker: Tracker;
  campaign: Campaign;
}

export type Part<Tracked> = FunctionComponent<PaneProps<Tracked>>;

interface Panes<Tracked> {
  newLabel: string;
  Clocks: Part<Tracked>;
  /** The line under the clocks. */
  Standing: Part<Tracked>;
  /** What stands now, at the end of the story. */
  Now: Part<Tracked>;
  /** What the dock holds in play. */
  Controls: Part<Tracked>;
  /** What else it can hold, such as an offer's field. */
  Tool: Part<Tracked>;
  toolName: string;
  hasTool: (tracker: Tracked) => boolean;
  More?: Part<Tracked>;
}

export const PANES: { [Id in KindId]: Panes<TrackerOf<Id>> } = {
  negotiation: {
    newLabel: 'New negotiation',
    Clocks: NegotiationClocks,
    Standing: NegotiationStanding,
    Now: NegotiationNow,
    Controls: NegotiationControls,
    Tool: OfferField,
    toolName: 'Offer',
    hasTool: ({ scene }) => isTalking(scene),
    More: AmountFields,
  },
  influence: {
    newLabel: 'New influence attempt',
    Clocks: AttemptClock,
    Standing: AttemptStanding,
    Now: AttemptNow,
    Controls: AttemptControls,
    Tool: AttemptEvents,
    toolName: 'Events',
    hasTool: ({ attempt }) =>
      !hasGivenIn(attempt) || (attempt.status === 'complies' && attempt.approach === 'coercion'),
  },
};

export const panesOf = ({ kind }: Tracker) => PANES[kind] as Panes<Tracker>;
