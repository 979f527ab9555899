// A Negotiation's odds in a GM's words: what kind of scene it is, then the figures, then what they assume.
import type { Odds } from '@/rules/negotiation/index.ts';
import { count } from '@/rules/words.ts';
import { inExactPercent, inPercent } from './chance.ts';
import {
  difficultyOf,
  LIKELY_TURN,
  oddsOf,
  SLIMMEST,
  wholeRounds,
  type Party,
  type Plan,
  type Sizes,
} from './plan.ts';

export const sizesInWords = ({ patience, persuasion, rival }: Sizes) =>
  [`Patience ${patience}`, persuasion && `Persuasion ${persuasion}`, rival && `rival ${rival}`]
    .filter(Boolean)
    .join(', ');

export function leadOf({ persuasion }: Sizes, odds: Odds) {
  if (!persuasion) return 'Talk against Patience alone';
  if (odds.rival > 0.5) return 'The rival is likely to win';
  if (odds.both > 0.5) return 'Both clocks are likely to fill together';
  if (!odds.win) return 'The Party cannot win outright';
  if (odds.win < SLIMMEST) return 'A long shot';
  return { easy: 'The Party is likely to win', even: 'An even fight', hard: 'A hard fight' }[
    difficultyOf(odds)
  ];
}

function whoWins({ rival: hasRival }: Sizes, { win, rival, rivalBoth }: Odds) {
  const party = `The Party wins outright ${inPercent(win)} of the time`;
  if (!hasRival) return `${party}.`;
  if (rival) return `${party}, and the rival ${inPercent(rival)}.`;
  return rivalBoth
    ? `${party}. With one Check a Round, the rival can only tie with Patience (${inPercent(rivalBoth)}), and then you choose.`
    : `${party}. With one Check a Round, the rival cannot win.`;
}

export const lengthOf = (odds: Odds) =>
  wholeRounds(odds) ? `about ${count(wholeRounds(odds), 'Round')}` : 'less than a Round';

function whoSpeaks({ everyoneActs }: Odds, pcs: number) {
  if (everyoneActs === 1) return pcs > 1 ? ', and everyone gets to speak' : '';
  if (!everyoneActs) return `, and always ends before all ${pcs} PCs have spoken`;
  return `, and everyone gets to speak ${everyoneActs < LIKELY_TURN ? 'only ' : ''}${inPercent(everyoneActs)} of the time`;
}

export const figuresOf = ({ sizes, party }: Plan, odds: Odds) =>
  `${sizes.persuasion ? whoWins(sizes, odds) : 'There is no race to win.'} It lasts ${lengthOf(odds)}${whoSpeaks(odds, party.pcs)}.`;

const performancesOf = ({ strong, weak }: Party) =>
  strong || weak
    ? `, with ${inExactPercent(strong)} Strong and ${inExactPercent(weak)} Weak`
    : ', with no Check Strong or Weak';

export function assumptionsOf({ party, sizes }: Plan) {
  const { pcs, success, rivalSuccess = success } = party;
  const rival = sizes.rival
    ? ` The rival makes one Check a Round, and succeeds ${rivalSuccess === success ? 'as often' : inExactPercent(rivalSuccess)}.`
    : '';
  return `For ${count(pcs, 'PC')} who ${pcs > 1 ? 'succeed' : 'succeeds'} ${inExactPercent(success)} of the time${performancesOf(party)}.${rival}`;
}

/** The lead and the Party's chance, for a line of their own. */
export const inBrief = (sizes: Sizes, odds: Odds) =>
  leadOf(sizes, odds) + (sizes.persuasion ? ` (${inPercent(odds.win)} to win outright)` : '');

/** With a rival, the number of PCs decides how often the rival rolls. Without one, it changes no chance. */
export const ratesInWords = ({ party, sizes }: Plan) =>
  `${sizes.rival ? `${count(party.pcs, 'PC')} ` : ''}at ${inExactPercent(party.success)} success`;

/** The Party's chance in mid-scene, for one line. A tie is named where it is the likelier way to fill their clock. */
export function fromHereInWords(plan: Plan) {
  const { win, both, rival } = oddsOf(plan);
  const other = rival ? `, rival ${inPercent(rival)}` : both > win ? `, ${inPercent(both)} to tie` : '';
  return `${inPercent(win)} to win from here${other}, ${ratesInWords(plan)}`;
}
