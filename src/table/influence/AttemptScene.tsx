// An attempt's own controls in its Scene.
import type { ComponentChildren } from 'preact';
import { good } from '@/lib/result.ts';
import { InfluenceOdds } from '@/planner/SceneOdds.tsx';
import { actionsFor, APPROACHES, FIRST_ABILITY, suggestedAbilities } from '@/rules/influence/index.ts';
import { Choice } from '@/ui/Choice.tsx';
import { Field } from '@/ui/Field.tsx';
import { ScenePerson } from '../cast/SeatPicker.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { chancesOf } from '@/scene/party.ts';
import { RateField } from '../controls/PartyFields.tsx';
import { LesserEvilChoice, PreparedAction, RatingChoices, WeightChoice } from './AttemptFields.tsx';
import { isAsPrepared } from './model/scene.ts';
import { sendMove, moveOn } from '../state/taps.ts';
import { typing } from '../state/typing.ts';
import { ExistingAttempt } from './ExistingAttempt.tsx';
import { existingAttempt } from './model/same-demand.ts';
import { INSTIGATOR, TARGET, type AttemptTracker } from './model/schema.ts';

type Props = PaneProps<AttemptTracker>;

/** `children` are the people who have no seat. */
export function AttemptPeople({
  tracker,
  campaign: { head, trackers },
  children,
}: Props & { children: ComponentChildren }) {
  const existing = existingAttempt(tracker, trackers);
  return (
    <>
      <ScenePerson tracker={tracker} cast={head.cast} seatId={INSTIGATOR} label="Instigator" />
      <ScenePerson tracker={tracker} cast={head.cast} seatId={TARGET} label="Target" />
      {children}
      {existing && <ExistingAttempt tracker={tracker} existing={existing} cast={head.cast} />}
    </>
  );
}

export function AttemptSizes({ tracker }: Props) {
  const { clock } = tracker.scene;
  return (
    <div class="stack">
      <Choice
        name="approach"
        legend="Approach"
        options={APPROACHES}
        value={clock.approach}
        onPick={(picked) => sendMove(tracker, 'prepareApproach', picked)}
      />
      <WeightChoice {...clock} onPick={(picked) => sendMove(tracker, 'prepareWeight', picked)} />
      {isAsPrepared(tracker) ? (
        <LesserEvilChoice tracker={tracker} />
      ) : (
        <p class="hint">
          This is what you prepared. Play has switched to {tracker.attempt.approach}: tap its clock to change
          that.
        </p>
      )}
    </div>
  );
}

export function AttemptOdds({ tracker }: Props) {
  const {
    scene,
    attempt: { lesserEvil, houseRules },
  } = tracker;
  return (
    <InfluenceOdds
      setup={{ ...scene.clock, lesserEvil: lesserEvil || !isAsPrepared(tracker), houseRules }}
      chances={good(chancesOf(scene.party))}
      aside="From an empty clock."
    >
      <RateField tracker={tracker} rate="success" />
    </InfluenceOdds>
  );
}

export function AttemptRoll({ tracker }: Props) {
  const { roll, clock } = tracker.scene;
  const ability = (field: 'firstAbility' | 'secondAbility') =>
    typing(roll[field], (text) => moveOn(tracker, 'prepareRoll', { [field]: text }));
  return (
    <div class="stack">
      <PreparedAction tracker={tracker} options={actionsFor(clock.approach)} />
      <RatingChoices tracker={tracker} />
      <div class="fields wide">
        <Field label="First Ability" placeholder={FIRST_ABILITY} {...ability('firstAbility')} />
        <Field
          label="Second Ability"
          placeholder={suggestedAbilities(roll.action)[0]}
          {...ability('secondAbility')}
        />
      </div>
    </div>
  );
}
