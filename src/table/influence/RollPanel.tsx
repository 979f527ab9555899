import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { actionsFor, RESULTS, type RollResult } from '@/rules/influence/index.ts';
import { idsOf } from '@/rules/values.ts';
import { Button } from '@/ui/Button.tsx';
import { Choice } from '@/ui/Choice.tsx';
import { nameIn, sortedByName } from '../cast/model/names.ts';
import { isInParty, personWith } from '../cast/model/people.ts';
import { shortNames } from '../cast/model/short-names.ts';
import type { Setting } from '../tracker/setting.ts';
import { ResultPreview } from '../controls/ResultPreview.tsx';
import { sendMove } from '../state/taps.ts';
import { INSTIGATOR, type AttemptTracker } from './model/schema.ts';
import { rollInPlay } from './model/scene.ts';
import { effectsOf } from './model/words.ts';

export const ActionChoice = ({
  tracker,
  children,
}: {
  tracker: AttemptTracker;
  children?: ComponentChildren;
}) => (
  <div class="aims">
    <Choice
      name="action"
      legend="Social Action"
      options={actionsFor(tracker.attempt.approach)}
      value={rollInPlay(tracker).action}
      onPick={(action) => sendMove(tracker, 'pickRoll', { action })}
    />
    {children}
  </div>
);

interface Props {
  tracker: AttemptTracker;
  head: Setting['head'];
  /** The GM has allowed a roll that the rules would not. */
  override: boolean;
  onLeave: () => void;
}

export function RollPanel({ tracker, head: { now, cast }, override, onLeave }: Props) {
  const { attempt, seats } = tracker;
  const roll = rollInPlay(tracker);
  const [picked, setPicked] = useState(INSTIGATOR);
  const others = sortedByName(cast).filter((one) => isInParty(one) && one.id !== seats[INSTIGATOR]);
  // With no Instigator named, it is one of the Party who rolls.
  const rollers = [...(seats[INSTIGATOR] ? [INSTIGATOR] : []), ...others.map(({ id }) => id)];
  const pc = personWith(others, rollers.includes(picked) ? picked : rollers[0])?.id;
  const nameOf = (id: string) => nameIn(cast, seats[id] ?? id);
  const names = shortNames(rollers.map((id) => ({ id, name: nameOf(id), isPc: true })));

  function enter(outcome: RollResult) {
    onLeave();
    if (seats[INSTIGATOR]) setPicked(INSTIGATOR);
    sendMove(tracker, 'roll', { action: roll.action, outcome, override, pc });
  }

  return (
    <>
      {others.length > 0 && (
        <div class="who">
          <Choice
            name="who"
            legend="Who rolls?"
            options={rollers}
            value={pc ?? INSTIGATOR}
            labelOf={(id) => names.get(id) ?? ''}
            nameOf={nameOf}
            onPick={setPicked}
          />
        </div>
      )}
      <ActionChoice tracker={tracker}>{override && <Button onClick={onLeave}>Cancel</Button>}</ActionChoice>
      <div class="rolls two" role="group" aria-label="How the roll went">
        {idsOf(RESULTS).map((outcome) => (
          <Button kind={RESULTS[outcome].ticks ? 'primary' : undefined} onClick={() => enter(outcome)}>
            {RESULTS[outcome].name}
            <ResultPreview effects={effectsOf(attempt, roll.action, outcome, now)} />
          </Button>
        ))}
      </div>
    </>
  );
}
