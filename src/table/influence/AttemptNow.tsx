import { obstacles, setUpRoll } from '@/rules/influence/index.ts';
import { isolated } from '@/rules/words.ts';
import { Passage } from '../controls/Passage.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { Button } from '@/ui/Button.tsx';
import { sendMove } from '../state/taps.ts';
import { isRoll } from '../tracker/log.ts';
import { ExistingAttempt } from './ExistingAttempt.tsx';
import { rollInPlay } from './model/scene.ts';
import { existingAttempt } from './model/same-demand.ts';
import type { AttemptTracker } from './model/schema.ts';

const ROLL = 'roll';

/** The end of an attempt's story: the roll that can be made now, until the players have been told it. */
export function AttemptNow({ tracker, campaign: { head, trackers } }: PaneProps<AttemptTracker>) {
  const { attempt, log } = tracker;
  const roll = rollInPlay(tracker);
  const existing = existingAttempt(tracker, trackers);
  if (existing) return <ExistingAttempt tracker={tracker} existing={existing} cast={head.cast} />;
  const setup = setUpRoll({ approach: attempt.approach, weight: attempt.weight, ...roll });
  if (!setup.allowed || obstacles(attempt, { action: roll.action, now: head.now }).length) return null;
  const { abilities, challenge, risk } = setup.state;
  // The players hear this text, so it leaves out the Social Action, which could reveal a trick.
  const text = `Roll ${abilities.map(isolated).join(' + ')}, against Challenge ${challenge} at Risk ${risk}.`;
  const last = log.findLast(
    (entry) => isRoll(entry) || (entry.event.type === 'told' && entry.event.cue === ROLL),
  )?.event;
  return last?.type === 'told' && last.what === text ? null : (
    <Passage kind="cue" label={`To ${roll.action}`} text={text}>
      <Button kind="quiet" onClick={() => sendMove(tracker, 'tell', { text, cue: ROLL })}>
        Tell the players
      </Button>
    </Passage>
  );
}
