// A race in mid-scene: its state, and what the next Check could do to it.
import { expectAllowed } from '../outcome.ts';
import { PERFORMANCES, type Performance } from './amounts.ts';
import { check } from './checks.ts';
import { persuasionOf, withClock } from './clocks.ts';
import { USUAL_PCS, type Race } from './odds.ts';
import { start, status, type Scene } from './scene.ts';

/** The scene with its clocks as they stand at `from`. None of them may be full. */
export function sceneAt({ patience, persuasion, rival, houseRules, from = {} }: Race): Scene {
  let scene = start({ patience, persuasion, rival, houseRules }).state;
  scene = withClock(scene, { kind: 'patience', index: 0 }, { size: patience, filled: from.patience ?? 0 });
  scene = withClock(scene, persuasionOf('party'), { size: persuasion, filled: from.persuasion ?? 0 });
  return rival ? withClock(scene, persuasionOf(0), { size: rival, filled: from.rival ?? 0 }) : scene;
}

/** Who makes the next Check, and which of its results would end the race. It asks the rules, and needs no chances. */
export function nextCheck(race: Race) {
  const { rival, pcs = USUAL_PCS, from } = race;
  const by = rival && from?.acted === pcs ? 'rival' : 'party';
  const endsIf = (performance: Performance) =>
    [true, false].map(
      (success) => status(expectAllowed(check(sceneAt(race), { by, success, performance })).state) !== 'open',
    );
  const all = PERFORMANCES.flatMap(endsIf);
  const ends = all.every(Boolean)
    ? 'always'
    : endsIf('normal').some(Boolean)
      ? 'perhaps'
      : all.some(Boolean)
        ? 'if-strong-or-weak'
        : 'never';
  return { by, ends } as const;
}
