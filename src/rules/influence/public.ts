// What the package exports for this game: the calls in docs/module.md, and no others.
import { guardedBy, options } from '../guards.ts';
import * as rules from './index.ts';

export { DAY, HOUR, migrate, WEEK } from './index.ts';
export type {
  Attempt,
  Chances,
  ClockSize,
  Roll,
  RollSetup,
  Setup,
  SocialAction,
  TimeToFill,
  Weight,
} from './index.ts';

const onAttempt = guardedBy<rules.Attempt>((attempt) => rules.migrate(attempt));

export const act = onAttempt(rules.act, 'move');
export const waitUntil = onAttempt(rules.waitUntil);
export const discoverTrick = onAttempt(rules.discoverTrick);
export const loseLeverage = onAttempt(rules.loseLeverage);
export const findLeverage = onAttempt(rules.findLeverage, 'setup');
export const meetDemand = onAttempt(rules.meetDemand);
export const switchApproach = onAttempt(rules.switchApproach, 'setup');
export const setTicks = onAttempt(rules.setTicks);
export const reweigh = onAttempt(rules.reweigh);
export const weighThreat = onAttempt(rules.weighThreat);
export const waitLeft = onAttempt(rules.waitLeft);
export const timeToLapse = onAttempt(rules.timeToLapse);

export const start = (setup: rules.Setup) => rules.start(options('setup', setup));
export const clockSize = (setup: rules.Setup) => rules.clockSize(options('setup', setup));
export const timeToFill = (setup: rules.Setup & { ticks?: number }, chances: rules.Chances) =>
  rules.timeToFill(options('setup', setup), options('chances', chances));
export const setUpRoll = (setup: rules.Setup & rules.RollSetup) => rules.setUpRoll(options('setup', setup));
