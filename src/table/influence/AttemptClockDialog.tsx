import { suggestedAbilities } from '@/rules/influence/index.ts';
import { capitalise } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { Field } from '@/ui/Field.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import type { ClockProps } from '../controls/screens.ts';
import { ClockVisibility } from '../controls/VisibilityControl.tsx';
import { closeDialog } from '../state/dialog.ts';
import { moveOn, sendMove } from '../state/taps.ts';
import { typing } from '../state/typing.ts';
import { LesserEvilChoice, TicksField, WeightChoice } from './AttemptFields.tsx';
import { rollInPlay } from './model/scene.ts';
import type { AttemptTracker } from './model/schema.ts';

/** The clock in play, which may not be the one that the scene prepared. */
export function AttemptClockDialog({ tracker, campaign, clockId }: ClockProps<AttemptTracker>) {
  const { approach, weight } = tracker.attempt;
  const { action, secondAbility } = rollInPlay(tracker);
  return (
    <Dialog title={capitalise(approach)} onClose={closeDialog}>
      <WeightChoice
        approach={approach}
        weight={weight}
        onPick={(picked) => sendMove(tracker, 'reweigh', picked)}
      />
      <LesserEvilChoice tracker={tracker} />
      <TicksField tracker={tracker} />
      {action !== tracker.scene.roll.action && (
        <Field
          label={`Second Ability, to ${action}`}
          placeholder={suggestedAbilities(action)[0]}
          {...typing(secondAbility, (text) => moveOn(tracker, 'pickRoll', { action, secondAbility: text }))}
        />
      )}
      <ClockVisibility tracker={tracker} cast={campaign.head.cast} clockId={clockId} />
      <Button kind="primary" onClick={closeDialog}>
        Done
      </Button>
    </Dialog>
  );
}
