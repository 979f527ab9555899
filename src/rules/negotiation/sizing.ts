import { cite, type Answer } from '../outcome.ts';
import { count } from '../words.ts';
import { FILLS } from './amounts.ts';
import { emptyClock } from './scene.ts';

/** A run of successful Checks that fills Persuasion, with as few Strong as that length allows. */
export interface Route {
  checks: number;
  strong: number;
}

export type Sizing =
  | { best: 'win' | 'both-filled'; fastest: Route; fewestStrong: Route }
  | { best: 'out-of-patience'; mostFilled: number };

const checksToFill = (patience: number) => Math.ceil(patience / FILLS.patience);

/** The best that the Party can do with these sizes, on the default fills and with no opposition. */
export function sizing(sizes: { patience: number; persuasion: number }): Answer<Sizing> {
  const patience = emptyClock(sizes.patience, 'patience').size;
  const persuasion = emptyClock(sizes.persuasion, 'persuasion').size;
  const lastCheck = checksToFill(patience);
  const fewestChecks = Math.ceil(persuasion / FILLS.strongPersuasion);
  const route = (checks: number): Route => ({
    checks,
    strong: Math.max(
      0,
      Math.ceil((persuasion - checks * FILLS.persuasion) / (FILLS.strongPersuasion - FILLS.persuasion)),
    ),
  });

  const because = [
    cite(
      `Every Check fills at least ${count(FILLS.patience, 'section')} of Patience, so it is full by Check ${lastCheck}.`,
      'negotiation/filling-patience',
      'success-costs-patience',
    ),
    cite(
      `A success fills ${count(FILLS.persuasion, 'section')} of Persuasion, or ${FILLS.strongPersuasion} when Strong.`,
      'negotiation/filling-persuasion',
      'persuasion-size',
    ),
  ];
  if (fewestChecks > lastCheck)
    return { best: 'out-of-patience', mostFilled: lastCheck * FILLS.strongPersuasion, because };
  if (fewestChecks === lastCheck) {
    because.push(
      cite('When one Check fills both clocks, the GM decides.', 'negotiation/goal', 'both-clocks-fill'),
    );
    return { best: 'both-filled', fastest: route(lastCheck), fewestStrong: route(lastCheck), because };
  }
  const plainChecks = Math.ceil(persuasion / FILLS.persuasion);
  return {
    best: 'win',
    fastest: route(fewestChecks),
    fewestStrong: route(Math.min(plainChecks, lastCheck - 1)),
    because,
  };
}

/** The largest Persuasion size that plain successes win, that Strong ones win, and that can fill together with Patience. */
export function sizeLimits(patience: number): { plain: number; strong: number; together: number } {
  const checks = checksToFill(patience);
  return {
    plain: (checks - 1) * FILLS.persuasion,
    strong: (checks - 1) * FILLS.strongPersuasion,
    together: checks * FILLS.strongPersuasion,
  };
}
