// A player who asks whether to press on or to settle uses the words of several rules, and wants the calculator.
import { LONGEST_QUESTION } from './understand.ts';
import { rootOf } from './words.ts';

export const DILEMMA_RULE = 'negotiation/settling-early';

const WORDS = {
  pressing: 'roll keep continue press push argue try hold go gamble risk luck carry more another wait again',
  settling: 'offer settle deal accept propose resolution cash fold bargain compromise price shake',
  stopping: 'settle propose cash',
  either: 'or vs versus instead rather',
  deciding: 'should worth better best smart wise',
  ourselves: 'i we us our my',
  odds: 'odds chance likelihood probability',
  winning: 'win fill finish pull',
  clocks: 'patience persuasion clocks',
  runningOut: 'left almost nearly halfway',
  moving: 'risky move again now',
  underWay: 'now here still left half halfway far current point already almost nearly mostly behind',
  // These belong to Influence, to a scene that has ended or not yet begun, or to someone else's turn.
  elsewhere:
    'influence segment sway deceive threat bluff tick cooldown size cost free need gm dm big rival counsel refuse',
};

export function asksWhetherToSettle(words: string[]) {
  const roots = new Set(words.map(rootOf));
  const has = (kind: keyof typeof WORDS) => WORDS[kind].split(' ').some((word) => roots.has(rootOf(word)));
  const givesPosition = has('underWay') || /\b\d+ (out )?(of )?\d+\b|\bat \d/.test(words.join(' '));
  return (
    !has('elsewhere') &&
    words.length <= LONGEST_QUESTION &&
    ((has('settling') && has('pressing') && has('either')) ||
      (has('settling') && has('deciding') && has('ourselves')) ||
      (has('stopping') && (givesPosition || has('deciding'))) ||
      (has('odds') && givesPosition) ||
      (has('clocks') && has('runningOut') && has('moving')) ||
      (words.includes('likely') && has('ourselves')) ||
      (has('winning') && has('ourselves') && roots.has('still')))
  );
}
