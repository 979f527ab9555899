// What the package exports for this game: the calls in docs/module.md, and no others.
import { guardedBy, options } from '../guards.ts';
import * as rules from './index.ts';

export { migrate } from './index.ts';
export type {
  Chances,
  Check,
  ClockRef,
  Comparison,
  Odds,
  Position,
  Proposal,
  Race,
  Scene,
  Setup,
  Sizes,
  Sizing,
  Status,
} from './index.ts';

const onScene = guardedBy<rules.Scene>((scene) => rules.migrate(scene));

export const check = onScene(rules.check, 'move');
export const propose = onScene(rules.propose, 'proposal');
export const answer = onScene(rules.answer);
export const breakTie = onScene(rules.breakTie);
export const nameWinner = onScene(rules.nameWinner);
export const walkAway = onScene(rules.walkAway);
export const watch = onScene(rules.watch);
export const nextRound = onScene(rules.nextRound);
export const setClock = onScene(rules.setClock, 'ref', 'clock');
export const resizeClock = onScene(rules.resizeClock, 'ref');
export const removeClock = onScene(rules.removeClock, 'ref');
export const addTarget = onScene(rules.addTarget);
export const addRival = onScene(rules.addRival);
export const status = onScene(rules.status);
export const clocksOf = onScene(rules.clocksOf);
export const compareRivals = onScene(rules.compareRivals);
export const pendingOffer = onScene(rules.pendingOffer);

const onSizes = guardedBy<rules.Sizes>((sizes) => options('sizes', sizes));

export const start = (setup: rules.Setup = {}) => rules.start(options('setup', setup));
export const sizing = onSizes(rules.sizing);
export const odds = onSizes(rules.odds, 'chances');
