export * as influence from './influence/index.ts';
export * as negotiation from './negotiation/index.ts';
export { MAX_CLOCK_SIZE, type Clock } from './clock.ts';
export { RULE_IDS, RULING_IDS, type RuleId, type RulingId } from './ids.ts';
export type { Allowed, Answer, Citation, Outcome, Refused } from './outcome.ts';
