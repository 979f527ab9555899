// An improvised attempt, on one screen: who, what, and the roll.
import { actionsFor, APPROACHES } from '@/rules/influence/index.ts';
import { rollOf, STAKES } from '@/scene/scene.ts';
import { Field } from '@/ui/Field.tsx';
import { ReadAloud } from '@/ui/ReadAloud.tsx';
import { SeatPicker } from '../cast/SeatPicker.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { moveOn, sendMove } from '../state/taps.ts';
import { typing } from '../state/typing.ts';
import { PreparedAction, LesserEvilChoice, RatingChoices, WeightChoice } from './AttemptFields.tsx';
import { INSTIGATOR, TARGET, type AttemptTracker } from './model/schema.ts';

export function AttemptStart({ tracker, campaign }: PaneProps<AttemptTracker>) {
  const { scene } = tracker;
  const seat = { tracker, cast: campaign.head.cast };
  return (
    <div class="attempt-start">
      <div class="names">
        <SeatPicker {...seat} seatId={INSTIGATOR} label="Instigator" placeholder="Who asks?" />
        <SeatPicker {...seat} seatId={TARGET} label="Target" placeholder="Of whom?" />
      </div>
      <Field
        label={STAKES.influence}
        {...typing(scene.stakes, (text) => moveOn(tracker, 'writeText', { id: 'stakes', text }))}
      />
      <PreparedAction tracker={tracker} options={APPROACHES.flatMap(actionsFor)} />
      <WeightChoice {...scene.clock} onPick={(weight) => sendMove(tracker, 'prepareWeight', weight)} />
      <LesserEvilChoice tracker={tracker} />
      <RatingChoices tracker={tracker} />
      <ReadAloud roll={rollOf(scene)} />
    </div>
  );
}
