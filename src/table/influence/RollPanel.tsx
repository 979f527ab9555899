import { useState } from 'preact/hooks';
import {
  actionsFor,
  hasGivenIn,
  RESULTS,
  setUpRoll,
  waitLeft,
  type RollResult,
} from '@/rules/influence/index.ts';
import type { Citation } from '@/rules/outcome.ts';
import { idsOf } from '@/rules/values.ts';
import { Button } from '@/ui/Button.tsx';
import { Choice } from '@/ui/Choice.tsx';
import { ReadAloud } from '@/ui/ReadAloud.tsx';
import { nameIn, sortedByName } from '../cast/names.ts';
import { isInParty, personWith } from '../cast/people.ts';
import type { Setting } from '../tracker/setting.ts';
import { ResultPreview } from '../ui/controls/ResultPreview.tsx';
import { Toggle } from '../ui/controls/Toggle.tsx';
import { sendMove } from '../ui/state/taps.ts';
import { requestTime } from '../ui/state/time.ts';
import type { AttemptTracker } from './schema.ts';
import { INSTIGATOR } from './seats.ts';
import { effectsOf } from './words.ts';

export const DemandMet = ({ tracker }: { tracker: AttemptTracker }) => (
  <Button kind="primary" onClick={() => sendMove(tracker, 'meetDemand')}>
    Demand met
  </Button>
);

interface Props {
  tracker: AttemptTracker;
  head: Setting['head'];
  /** The rules against a roll now. */
  against: Citation[];
}

/** Every control is always there, with what is not allowed switched off, so that no roll moves one. */
export function RollPanel({ tracker, head: { now, cast }, against }: Props) {
  const { attempt, roll, seats } = tracker;
  const [picked, setPicked] = useState(INSTIGATOR);
  const others = sortedByName(cast).filter((one) => isInParty(one) && one.id !== seats[INSTIGATOR]);
  // With no Instigator named, it is one of the Party who rolls.
  const rollers = [...(seats[INSTIGATOR] ? [INSTIGATOR] : []), ...others.map(({ id }) => id)];
  const pc = personWith(others, rollers.includes(picked) ? picked : rollers[0])?.id;
  // The GM's leave covers one roll, against the rules that were on show when it was given.
  const occasion = `${tracker.log.length} ${against.map(({ rule }) => rule)}`;
  const [allowedFor, setAllowedFor] = useState('');
  const canOverride = against.length > 0 && !hasGivenIn(attempt);
  const override = canOverride && allowedFor === occasion;
  const wait = attempt.status === 'open' ? waitLeft(attempt, now) : 0;
  const forbidding =
    attempt.status === 'open' && !override && against.find(({ rule }) => rule !== 'influence/cooldown');
  const setup = setUpRoll({ approach: attempt.approach, weight: attempt.weight, ...roll });

  function enter(outcome: RollResult) {
    setAllowedFor('');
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
            labelOf={(id) => nameIn(cast, seats[id] ?? id)}
            onPick={setPicked}
          />
        </div>
      )}
      <div class="roll-setup">
        <Choice
          name="action"
          legend="Social Action"
          options={actionsFor(attempt.approach)}
          value={roll.action}
          onPick={(action) => sendMove(tracker, 'setRoll', { action })}
        />
        {forbidding ? (
          <p class="read-aloud warning">
            <b>No roll to {roll.action} is allowed now.</b> {forbidding.says}
          </p>
        ) : (
          setup.allowed && <ReadAloud roll={setup.state} />
        )}
      </div>
      <div class="rolls two" role="group" aria-label="How the roll went">
        {idsOf(RESULTS).map((outcome) => (
          <Button
            kind={RESULTS[outcome].ticks ? 'primary' : undefined}
            off={against.length > 0 && !override}
            onClick={() => enter(outcome)}
          >
            {RESULTS[outcome].name}
            <ResultPreview effects={effectsOf(attempt, roll.action, outcome, now)} />
          </Button>
        ))}
      </div>
      <div class="round">
        {attempt.status === 'complies' ? (
          <DemandMet tracker={tracker} />
        ) : (
          <Button
            key="skip"
            kind={wait ? 'primary' : undefined}
            off={!wait}
            onClick={() => requestTime({ skip: wait })}
          >
            Skip until this one is ready
          </Button>
        )}
        <Toggle
          checked={override}
          off={!canOverride}
          onToggle={(allowed) => setAllowedFor(allowed ? occasion : '')}
        >
          Allow it anyway
        </Toggle>
      </div>
    </>
  );
}
