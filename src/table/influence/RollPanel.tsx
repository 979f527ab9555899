import { useState } from 'preact/hooks';
import {
  act,
  actionsFor,
  formatDuration,
  hasGivenIn,
  RESULTS,
  setUpRoll,
  waitLeft,
  type RollResult,
} from '@/rules/influence/index.ts';
import type { Citation } from '@/rules/outcome.ts';
import { idsOf } from '@/rules/values.ts';
import { count, inSentence } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { Choice } from '@/ui/Choice.tsx';
import { ReadAloud } from '@/ui/ReadAloud.tsx';
import { memberWith } from '../cast/members.ts';
import type { Setting } from '../tracker/setting.ts';
import { ResultPreview } from '../ui/controls/ResultPreview.tsx';
import { Toggle } from '../ui/controls/Toggle.tsx';
import { move } from '../ui/state/taps.ts';
import { requestTime } from '../ui/state/time.ts';
import type { AttemptTracker } from './schema.ts';
import { INSTIGATOR } from './seats.ts';

function effectsOf({ attempt, roll: { action } }: AttemptTracker, outcome: RollResult, now: number) {
  const rolled = act(attempt, { action, outcome, now, override: true });
  if (!rolled.allowed) return [];
  const ticks = rolled.state.clock.filled - attempt.clock.filled;
  const wait = waitLeft(rolled.state, now);
  if (hasGivenIn(rolled.state)) return ticks ? [`+${count(ticks, 'tick')}`, 'gives in'] : ['Gives in'];
  return [ticks ? `+${count(ticks, 'tick')}` : 'No tick', wait ? `wait ${formatDuration(wait)}` : 'no wait'];
}

interface Props {
  tracker: AttemptTracker;
  head: Setting['head'];
  /** The rules against a roll now. */
  against: Citation[];
}

/** Every control is always there, with what is not allowed switched off, so that no roll moves one. */
export function RollPanel({ tracker, head: { now, cast }, against }: Props) {
  const { attempt, roll, roles } = tracker;
  const [picked, setPicked] = useState(INSTIGATOR);
  const others = cast.filter(({ id, role }) => role === 'pc' && id !== roles[INSTIGATOR]);
  const pc = memberWith(others, picked)?.id;
  // The GM's leave covers one roll, against the rules that were on show when it was given.
  const occasion = `${tracker.log.length} ${against.map(({ rule }) => rule)}`;
  const [allowedFor, setAllowedFor] = useState('');
  const canOverride = against.length > 0 && !hasGivenIn(attempt);
  const override = canOverride && allowedFor === occasion;
  const wait = attempt.status === 'open' ? waitLeft(attempt, now) : 0;
  const setup = setUpRoll({ approach: attempt.approach, weight: attempt.weight, ...roll });

  function enter(outcome: RollResult) {
    setAllowedFor('');
    setPicked(INSTIGATOR);
    move(tracker, 'roll', { action: roll.action, outcome, override, pc });
  }

  return (
    <>
      {others.length > 0 && (
        <div class="who">
          <Choice
            name="who"
            legend="Who rolls?"
            options={[INSTIGATOR, ...others.map(({ id }) => id)]}
            value={pc ?? INSTIGATOR}
            labelOf={(id) =>
              inSentence(memberWith(others, id)?.name ?? tracker.instigator) || 'The Instigator'
            }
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
          onPick={(action) => move(tracker, 'setRoll', { action })}
        />
        {setup.allowed && <ReadAloud roll={setup.state} />}
      </div>
      <div class="rolls two" role="group" aria-label="How the roll went">
        {idsOf(RESULTS).map((outcome) => (
          <Button
            kind={RESULTS[outcome].ticks ? 'primary' : undefined}
            off={against.length > 0 && !override}
            onClick={() => enter(outcome)}
          >
            {RESULTS[outcome].name}
            <ResultPreview effects={effectsOf(tracker, outcome, now)} />
          </Button>
        ))}
      </div>
      <div class="round">
        <Button kind={wait ? 'primary' : undefined} off={!wait} onClick={() => requestTime({ skip: wait })}>
          Skip until this one is ready
        </Button>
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
