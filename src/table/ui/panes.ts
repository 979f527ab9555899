// How each kind of tracker is drawn. model/kinds.ts has the rest of a kind.
import type { FunctionComponent } from 'preact';
import { AttemptClock } from '../influence/AttemptClock.tsx';
import { AttemptEvents } from '../influence/AttemptEvents.tsx';
import { AttemptPlay } from '../influence/AttemptPlay.tsx';
import { AttemptSetup } from '../influence/AttemptSetup.tsx';
import { TARGET } from '../influence/seats.ts';
import type { KindId, Tracker, TrackerOf } from '../model/tracker.ts';
import { Offers } from '../negotiation/Offers.tsx';
import { SceneClocks } from '../negotiation/SceneClocks.tsx';
import { ScenePlay } from '../negotiation/ScenePlay.tsx';
import { SceneSetup } from '../negotiation/SceneSetup.tsx';
import type { PaneProps } from '../tracker/pane-props.ts';

/** `Clocks` stay in sight, `Play` is the roll and its result, and `Events` are whatever else can happen. */
interface Panes<Tracked> extends Record<
  'Clocks' | 'Setup' | 'Play' | 'Events',
  FunctionComponent<PaneProps<Tracked>>
> {
  newLabel: string;
  subtitleLabel: string;

  /** Whether the tracker opens with its set-up showing. */
  needsSetup(tracker: Tracked): boolean;
}

export const PANES: { [Id in KindId]: Panes<TrackerOf<Id>> } = {
  negotiation: {
    newLabel: 'New negotiation',
    subtitleLabel: 'Stakes',
    Clocks: SceneClocks,
    Setup: SceneSetup,
    Play: ScenePlay,
    Events: Offers,
    needsSetup: () => false,
  },
  influence: {
    newLabel: 'New influence attempt',
    subtitleLabel: 'Outcome',
    Clocks: AttemptClock,
    Setup: AttemptSetup,
    Play: AttemptPlay,
    Events: AttemptEvents,
    needsSetup: ({ seats, outcome, attempt }) => !seats[TARGET] && !outcome && attempt.lastActionAt === null,
  },
};

export const panesOf = ({ kind }: Tracker) => PANES[kind] as Panes<Tracker>;
