import { setUpRoll, type RollSetup, type Setup } from '@/rules/influence/index.ts';

/** A roll's numbers, for the example's prose. */
export function rollInWords(setup: Setup & RollSetup) {
  const roll = setUpRoll(setup);
  if (!roll.allowed) throw new Error(roll.because.says);
  const { abilities, challenge, risk } = roll.state;
  return { abilities: abilities.join(' + '), challenge: `Challenge ${challenge}`, risk: `Risk ${risk}` };
}
