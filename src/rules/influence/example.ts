import type { Clock } from '../clock.ts';
import { exampleStep } from '../example-step.ts';
import { allow, cite, expectAllowed, type Allowed, type Citation } from '../outcome.ts';
import { act } from './actions.ts';
import { segmentsFor, start, type Attempt, type Setup } from './attempt.ts';
import { discoverTrick, switchApproach } from './events.ts';
import { setUpRoll, type Roll, type RollSetup } from './roll.ts';
import type { Approach, RollResult } from './tables.ts';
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
  roll?: Roll & { outcome: RollResult };
  because: Citation[];
}

/** How long Finn stays away between his two tries at the scam. */
export const exampleWait = () => cooldownFor(segmentsFor(EXAMPLE.scam.approach, EXAMPLE.scam.weight));

type Played = Allowed<Attempt> & Pick<ExampleStep, 'roll'>;

const roll = (attempt: Attempt, setup: Setup & RollSetup, outcome: RollResult, now: number): Played => ({
  ...expectAllowed(act(attempt, { action: setup.action, outcome, now })),
  roll: { ...expectAllowed(setUpRoll(setup)).state, outcome },
});

export function playExample(): ExampleStep[] {
  const { scam, threat } = EXAMPLE;
  // The story says only "days later"; any number of them plays the same.
  const daysLater = exampleWait() + 3 * DAY;

  const steps: ExampleStep[] = [];
  function step(title: string, play: () => Played) {
    const { state, because, roll } = exampleStep('influence', steps.length + 1, title, play);
    const { approach, clock } = state;
    steps.push({ title, approach, clock, complies: state.status === 'complies', roll, because });
    return state;
  }

  const pitched = step('Finn pitches the trinket', () => expectAllowed(start(scam)));
  const hooked = step('Finn deceives Elias', () => roll(pitched, scam, 'perfect', 0));
  const caught = step('Elias spots the scam', () => {
    const failed = roll(hooked, scam, 'failure', exampleWait());
    const { state, because } = discoverTrick(failed.state);
    return { ...failed, ...allow(state, ...failed.because, ...because) };
  });
  const atTheTavern = step('Finn learns of the forgery', () =>
    allow(
      waitUntil(caught, daysLater).state,
      cite('Less than a month has passed, so the tick stands.', 'influence/expiry', 'length-of-a-month'),
    ),
  );
  const hinted = step('Finn turns to coercion', () => expectAllowed(switchApproach(atTheTavern, threat)));
  step('Finn threatens Elias', () => roll(hinted, threat, 'perfect', daysLater));
  return steps;
}
