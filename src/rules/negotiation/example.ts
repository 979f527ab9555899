// This site's own example: the Party wants its barge back from a harbourmaster.
import { exampleStep } from '../example-step.ts';
import { expectAllowed, type Allowed, type Outcome } from '../outcome.ts';
import { PATIENCE_SIZE, PERSUASION_SIZE } from './amounts.ts';
import { check, type Check } from './checks.ts';
import { answer, propose } from './offers.ts';
import { start, type Scene } from './scene.ts';

export interface ExampleStep extends Allowed<Scene> {
  title: string;
  check?: Check;
}

type Turn = { title: string } & ({ check: Check } | { move: (scene: Scene) => Outcome<Scene> });

const TURNS: Turn[] = [
  { title: 'Mira makes the case', check: { by: 'party', success: true, performance: 'strong' } },
  { title: 'Oda pushes back', check: { by: 'target', aim: 'empty', success: true } },
  { title: 'Tobin wins a point, badly', check: { by: 'party', success: true, performance: 'weak' } },
  { title: 'Sela makes an offer', move: (scene) => propose(scene, { by: 'party' }) },
  { title: 'Oda counters', move: (scene) => propose(scene, { by: 'target', counter: true }) },
  { title: 'Everyone agrees', move: (scene) => answer(scene, true) },
];

export function playExample(): ExampleStep[] {
  let step: ExampleStep = {
    title: 'The GM sets the clocks',
    ...start({ patience: PATIENCE_SIZE, persuasion: PERSUASION_SIZE }),
  };
  const steps = [step];
  for (const turn of TURNS) {
    const { title } = turn;
    const { state } = step;
    step = exampleStep('negotiation', steps.length + 1, title, () =>
      'check' in turn
        ? { title, check: turn.check, ...expectAllowed(check(state, turn.check)) }
        : { title, ...expectAllowed(turn.move(state)) },
    );
    steps.push(step);
  }
  return steps;
}
