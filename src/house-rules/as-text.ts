// House rules for what is copied or downloaded: Markdown in which a table's own words stay text.
import { RULINGS } from 'virtual:titles';
import type { RulingId } from '@/rules/ids.ts';
import { capitalise, isolated } from '@/rules/words.ts';
import { plain } from '@/share/chat.ts';
import { assumptionInWords } from './Answers.tsx';
import type { OwnRules } from './own.ts';
import {
  addedRules,
  answeredRulings,
  answerTo,
  brokenAssumptions,
  GAMES,
  type TableRules,
} from './table-rules.ts';

const inChat = (text: string) => isolated(plain(text));

/** The paragraphs that go before and after the default answer to a ruling. */
export function aroundDefault(id: RulingId, rules: TableRules) {
  const answer = answerTo(id, rules);
  return {
    before: answer ? [`**House rule:** ${inChat(answer)}`, 'The default:'] : [],
    after: brokenAssumptions(id, rules).map((other) => plain(assumptionInWords(other, rules))),
  };
}

export const namedAnswer = (id: RulingId, rules: TableRules) =>
  `${RULINGS[id].title}: ${inChat(answerTo(id, rules) ?? '')}`;

/** A game's house rules as the items of a list. */
export const listOfRules = (rules: TableRules, game: string) => [
  ...answeredRulings(rules, game).map((id) => `- ${namedAnswer(id, rules)}`),
  ...addedRules(rules.worded, game).map(({ text }) => `- ${plain(text)}`),
];

/** "Our table's rules" for a chat. */
export function rulesInChat(rules: OwnRules, link: string) {
  const games = GAMES.flatMap((game) => {
    const lines = listOfRules(rules, game);
    return lines.length ? [`${capitalise(game)}:`, ...lines].join('\n') : [];
  });
  const heading = `**Our table’s rules${rules.name && `: ${inChat(rules.name)}`}**`;
  return [heading, ...(games.length ? games : ['We play by the defaults.']), `<${link}>`].join('\n\n');
}
