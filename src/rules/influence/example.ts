import type { Clock } from '../clock.ts';
import { allow, cite, expectAllowed, type Citation } from '../outcome.ts';
import { act } from './actions.ts';
import { segmentsFor, start } from './attempt.ts';
import { discoverTrick, switchApproach } from './events.ts';
import type { Approach } from './tables.ts';
import { DAY } from './time.ts';
import { cooldownFor, waitUntil } from './waiting.ts';

/** Finn's trinket scam, then his threat. */
export const EXAMPLE = {
  scam: {
    approach: 'persuasion',
    weight: 'inconvenient',
    action: 'deceive',
    challenge: 'difficult',
    risk: 'risky',
    secondAbility: 'ingenuity',
  },
  threat: {
    approach: 'coercion',
    weight: 'existential',
    action: 'threaten',
    challenge: 'difficult',
    risk: 'safe',
    secondAbility: 'knowledge',
  },
} as const;

export interface ExampleStep {
  title: string;
  approach: Approach;
  clock: Clock;
  complies: boolean;
  because: Citation[];
}

/** How long Finn stays away between his two tries at the scam. */
export const exampleWait = () => cooldownFor(segmentsFor(EXAMPLE.scam.approach, EXAMPLE.scam.weight));

export function playExample(): ExampleStep[] {
  const { scam, threat } = EXAMPLE;
  // The story says only "days later"; any number of them plays the same.
  const daysLater = exampleWait() + 3 * DAY;

  const pitch = expectAllowed(start(scam));
  const hooked = expectAllowed(act(pitch.state, { action: scam.action, outcome: 'perfect', now: 0 }));
  const failed = expectAllowed(
    act(hooked.state, { action: scam.action, outcome: 'failure', now: exampleWait() }),
  );
  const caught = discoverTrick(failed.state);
  const tavern = waitUntil(caught.state, daysLater);
  const hint = expectAllowed(switchApproach(tavern.state, threat));
  const sale = expectAllowed(act(hint.state, { action: threat.action, outcome: 'perfect', now: daysLater }));

  const steps = {
    'Finn pitches the trinket': pitch,
    'Finn deceives Elias': hooked,
    'Elias spots the scam': allow(caught.state, ...failed.because, ...caught.because),
    'Finn learns of the forgery': allow(
      tavern.state,
      cite('Less than a month has passed, so the tick stands.', 'influence/expiry'),
    ),
    'Finn turns to coercion': hint,
    'Finn threatens Elias': sale,
  };
  return Object.entries(steps).map(([title, { state, because }]) => ({
    title,
    approach: state.approach,
    clock: state.clock,
    complies: state.status === 'complies',
    because,
  }));
}
