import { reading, type Clock } from '@/rules/clock.ts';
import { differences, houseRuleInWords } from '@/rules/house-rules.ts';
import { isolated, leftToRight } from '@/rules/words.ts';
import { LONGEST_MESSAGE, plain } from '@/share/chat.ts';
import {
  storyIn,
  targetsInWords,
  turnsInWords,
  type PublicLine,
  type PublicTracker,
} from '../tracker/public-tracker.ts';

export const inDots = ({ size, filled }: Clock) => '●'.repeat(filled) + '○'.repeat(size - filled);

const textClock = ({ name, clock }: PublicTracker['clocks'][number]) =>
  `${name}: ${clock.size ? `${inDots(clock)} ${reading(clock)}` : 'no segments'}`;

function houseRulesOf(views: PublicTracker[]) {
  const said = views.flatMap(({ houseRules }) =>
    differences(houseRules, {}).map((id) => houseRuleInWords(id, houseRules)),
  );
  return [...new Set(said)].map((words) => `House rule: ${words}.`);
}

const linesIn = (text: string) =>
  text
    .trim()
    .split(/\r\n?|\n/)
    .map(plain);

/** An item of a list. The GM's own line breaks stay, inside the item. */
const item = (text: string) => `- ${leftToRight(linesIn(text).filter(Boolean).join('\n  '))}`;

/** What the GM told them is a quote, with its paragraphs and with a clear line either side. */
function lineInChat({ text, isTold, day }: PublicLine) {
  if (isTold)
    return `\n${linesIn(text)
      .map((line) => `> ${line}`)
      .join('\n')}\n`;
  return item(day === undefined ? text : `Day ${day}: ${text}`);
}

/** One tracker, for a chat: its story, the clocks, and who is still to act. */
function inChat(view: PublicTracker, notes: string[] = []): string {
  const { game, title, stakes, detail, clocks, status, round } = view;
  const items = (...texts: (string | false | null | undefined)[]) =>
    texts.flatMap((text) => (text ? item(text) : []));
  return [
    `**${plain(title)}**\n`,
    ...items(
      stakes && `The Party wants: ${isolated(stakes)}`,
      game === 'influence' && detail && `The demand: ${isolated(detail)}`,
      targetsInWords(view),
    ),
    ...storyIn(view).map(lineInChat),
    ...items(
      game === 'negotiation' && detail,
      ...clocks.map(textClock),
      status !== storyIn(view).at(-1)?.text && status,
      round && `Round ${round.number}. ${turnsInWords(round)}`,
      ...notes,
    ),
  ]
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Cuts between trackers if it can, then between lines, then between words, and last between characters. */
function cut(text: string, [gap, ...smaller]: string[] = ['\n\n\n', '\n', ' ', '']): string[] {
  if (text.length <= LONGEST_MESSAGE || gap === undefined) return [text];
  const messages: string[] = [];
  // When cutting between characters, a backslash stays with the character that it escapes.
  const pieces = gap ? text.split(gap) : (text.match(/\\?./gsu) ?? []);
  for (const piece of pieces.flatMap((each) => cut(each, smaller))) {
    const joined = messages.at(-1) + gap + piece;
    if (messages.length && joined.length <= LONGEST_MESSAGE) messages[messages.length - 1] = joined;
    else messages.push(piece);
  }
  return messages;
}

/** One message, or as many as it takes to leave nothing out. */
export const turnInChat = (view: PublicTracker) => cut(inChat(view, houseRulesOf([view])));

/** The messages that hold these views. `link` gives a rule's Markdown link. */
export function recap(views: PublicTracker[], link: (rule: string) => string): string[] {
  const rules = [...new Set(views.flatMap((view) => view.rules))];
  const blocks = [
    ...views.map((view) => inChat(view)),
    [...houseRulesOf(views), `Rules: ${rules.map(link).join(', ')}`].join('\n'),
  ];
  return cut(blocks.join('\n\n\n')).map((message) => message.replaceAll('\n\n\n', '\n\n'));
}
