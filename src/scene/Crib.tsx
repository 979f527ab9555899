// A printed scene has no tracker to apply the rules, so this lists what each result does under the house rules in
// force.
import { GameRules } from '@/house-rules/Answers.tsx';
import type { TableRules } from '@/house-rules/table-rules.ts';
import { ROLLS } from '@/lib/inputs/negotiation.ts';
import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import type { HouseRules } from '@/rules/house-rules.ts';
import * as influence from '@/rules/influence/index.ts';
import * as negotiation from '@/rules/negotiation/index.ts';
import { expectAllowed } from '@/rules/outcome.ts';
import { idsOf } from '@/rules/values.ts';
import { count, signed } from '@/rules/words.ts';
import { rollOf, type InfluenceScene, type NegotiationScene, type WrittenScene } from './scene.ts';

function checkResults({ clocks }: NegotiationScene, houseRules: HouseRules) {
  const { state } = negotiation.start({
    patience: MAX_CLOCK_SIZE,
    persuasion: clocks.persuasion && MAX_CLOCK_SIZE,
    houseRules,
  });
  return ROLLS.map(({ name, success, performance }) => {
    const after = expectAllowed(negotiation.check(state, { by: 'party', success, performance })).state;
    const moved = negotiation
      .clocksOf(after)
      .flatMap(({ name: clockName, clock }) => (clock.filled ? `${signed(clock.filled)} ${clockName}` : []));
    return [name, moved.join(', ') || 'No change'];
  });
}

function rollResults(scene: InfluenceScene, houseRules: HouseRules) {
  const { state } = expectAllowed(influence.start({ ...scene.clock, houseRules }));
  return idsOf(influence.RESULTS).map((outcome) => {
    const { name, ticks } = influence.RESULTS[outcome];
    const after = expectAllowed(
      influence.act(state, { action: rollOf(scene).action, outcome, now: 0 }),
    ).state;
    // A roll that fills this clock leaves no wait to read, so the usual wait after a success is printed instead.
    const wait = influence.hasGivenIn(after) ? influence.cooldownOf(state) : influence.waitLeft(after, 0);
    if (ticks && !state.clock.size) return [name, 'The Target gives in'];
    return [
      name,
      `${ticks ? `+${count(ticks, 'tick')}` : 'No tick'}, ${wait ? `wait ${influence.formatDuration(wait)}` : 'no wait'}`,
    ];
  });
}

export function Crib({ scene, rules }: { scene: WrittenScene; rules: TableRules }) {
  const results =
    scene.game === 'negotiation'
      ? checkResults(scene, rules.houseRules)
      : rollResults(scene, rules.houseRules);
  return (
    <section class="crib">
      <h2>What a result does</h2>
      {results.map(([name, effect]) => (
        <p>
          <b>{name}:</b> {effect}
        </p>
      ))}
      <GameRules game={scene.game} rules={rules} />
    </section>
  );
}
