export * from './amounts.ts';
export * from './checks.ts';
export { clockAt, clockId, clocksMoved, clocksOf, persuasionOf, type ClockRef } from './clocks.ts';
export { removeClock, resizeClock, setClock, startWithRival } from './edits.ts';
export * from './endings.ts';
export * from './migrate.ts';
export * from './purposes.ts';
export * from './odds.ts';
export * from './offers.ts';
export * from './people.ts';
export * from './position.ts';
export * from './restart.ts';
export * from './rivals.ts';
export * from './rounds.ts';
export * from './scene.ts';
export * from './setbacks.ts';
export * from './sizing.ts';
export * from './status-words.ts';
export * from './ties.ts';

// At the table a scene is what the GM writes, so the table knows this state by another name.
export type { Scene as Negotiation } from './scene.ts';
