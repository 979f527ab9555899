// A Negotiation's odds in a GM's words, for the planner, the ready scenes and the table.
import { USUAL_PCS, type Odds, type Race } from '@/rules/negotiation/index.ts';
import { count } from '@/rules/words.ts';
import { formatChance } from '@/lib/format-chance.ts';

/** Below this, the last PC is too likely to miss their turn. */
export const LIKELY_TURN = 0.75;

function whoWins({ win, both, out, rival }: Odds) {
  if (win >= 0.62) return 'The Party is likely to win.';
  if (win >= 0.38) return 'An even fight.';
  if (both > Math.max(win, out, rival)) return 'Both clocks are likely to fill together.';
  return rival > Math.max(win, out) ? 'The rival is likely to win.' : 'A hard fight.';
}

export function howLong(rounds: number) {
  const halves = Math.round(rounds * 2) / 2;
  return `It lasts ${halves < 1 ? 'less than a Round' : `about ${count(halves, 'Round')}`}.`;
}

export function whoSpeaks(everyoneActs: number, pcs: number) {
  if (everyoneActs > 1 - 1e-9) return 'Everyone gets to speak.';
  if (!everyoneActs) return `It always ends before all ${pcs} PCs have spoken.`;
  return `All ${pcs} PCs get to speak ${everyoneActs < LIKELY_TURN ? 'only ' : ''}${formatChance(everyoneActs)} of the time.`;
}

const rivalsChance = (chance: number) =>
  chance
    ? `The rival wins ${formatChance(chance)} of the time.`
    : 'The rival can never win: the scene ends before they can fill their clock.';

export const oddsInWords = (odds: Odds, { rival, pcs = USUAL_PCS }: Race) =>
  [
    whoWins(odds),
    howLong(odds.rounds),
    whoSpeaks(odds.everyoneActs, pcs),
    ...(rival ? [rivalsChance(odds.rival)] : []),
  ].join(' ');

export const winInWords = ({ win }: Odds) => `${formatChance(win)} to win outright`;

export const verdictInWords = (odds: Odds, race: Race) => `${winInWords(odds)}. ${oddsInWords(odds, race)}`;
