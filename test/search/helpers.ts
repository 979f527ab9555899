import { createEngine } from '@/search/engine.ts';
import { makeLexiconFile } from '@/search/make-lexicon.ts';
import { tokenise } from '@/search/words.ts';

const document = (kind, id, title, aliases, text, more = {}) => ({
  entry: {
    kind,
    game: id.split('/')[0],
    gameTitle: '',
    title,
    url: id,
    aliases: aliases.split(', '),
    number: more.number,
    formerNumbers: more.formerNumbers,
  },
  text,
  concerns: more.concerns,
});

/** A small book, so that these tests say how search works and not what the real one holds. */
export const DOCUMENTS = [
  document(
    'rule',
    'negotiation/turn-order',
    'Turn order',
    'initiative, who goes first',
    'The players pick the order.',
    { number: '4.2' },
  ),
  document(
    'rule',
    'negotiation/out-of-patience',
    'When Patience runs out',
    'patience full, fed up',
    'They may offer worse terms.',
  ),
  document(
    'rule',
    'negotiation/comparing-clocks',
    'Comparing clocks',
    'tie, who wins',
    'Weigh the sections filled.',
  ),
  document(
    'ruling',
    'negotiation/after-patience',
    'Can a deal still happen?',
    'get patience back',
    'Only their own offer.',
    {
      concerns: ['negotiation/out-of-patience'],
    },
  ),
  document('rule', 'influence/challenge', 'Challenge', 'dc, difficulty', 'It follows their acumen.', {
    number: '4.2',
  }),
  document(
    'rule',
    'influence/lesser-evil',
    'The lesser evil',
    'threat too small',
    'Giving in must be easier.',
  ),
  document('rule', 'influence/lies', 'Lies must be plausible', 'lie, bluff', 'The GM can veto a lie.'),
  document('rule', 'influence/cooldown', 'Cooldown', 'wait, try again', 'One action per hour.', {
    number: '1.5',
    formerNumbers: ['1.4'],
  }),
  document('rule', 'influence/expiry', 'Persuasion fades', 'expire', 'A month resets the clock.', {
    number: '1.4',
  }),
  document('rule', 'influence/leverage', 'Leverage', 'coercion expires, hostage', 'Coercion is permanent.'),
];

export const FILE = makeLexiconFile(DOCUMENTS, ['horse', 'worse', 'older', 'pizza']);

export const textIndex = {
  countsOf: async (word) =>
    DOCUMENTS.map(({ text }, entry) => [entry, tokenise(text).filter((each) => each === word).length]).filter(
      ([, times]) => times,
    ),
  textOf: async (entry) => DOCUMENTS[entry].text,
};

export const engine = createEngine(FILE, async () => textIndex);

export const urlsOf = ({ hits }) => hits.map(({ entry }) => entry.url);
