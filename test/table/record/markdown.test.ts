import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { campaignJournal, trackerJournal } from '@/table/record/markdown.ts';
import { checkBy, table } from '../helpers.ts';

function played(text) {
  const gm = table()
    .act({ type: 'rename', name: text })
    .start('negotiation')
    .type('title', text)
    .type('stakes', text)
    .name('target-0', text)
    .move('setNotes', text);
  gm.cue('last-offer', text)
    .move('check', checkBy())
    .move('setNote', { entry: gm.tracker.log.at(-1).id, note: text });
  return gm.skip(1440).type('terms', text).move('offer', checkBy()).move('answer', true);
}

test('a journal has the cast, then each tracker with its stakes, clocks, terms, notes, ending and log by day', () => {
  const gm = played('Brann');
  expect(campaignJournal(gm.campaign)).toMatch(
    /holds secrets.*## Cast.*wants:\*\* Brann.*stands:\*\* Agreed.*●○○○ 1 of 4.*Last offer.*> Brann.*Day 1.*The Party: success\. \+1 Patience — \*Brann\*.*Day 2.*offers: “Brann”/s,
  );
  expect(trackerJournal(gm.tracker, gm.campaign)).toMatch(/holds secrets.*\n# Brann/s);
});

const shapeOf = ({ type, children = [] }) =>
  ['text', 'break'].includes(type) ? [] : [type, ...children.flatMap(shapeOf)];

test('no text of the GM’s changes the shape of a journal', () => {
  const shape = (text) => shapeOf(fromMarkdown(campaignJournal(played(text).campaign)));
  const expected = shape('Plain');
  const marks = [
    '# a',
    '- a',
    '1. a',
    '1) a',
    '***',
    '---',
    '===',
    '`a`',
    '```',
    '<b>',
    '[a](b)',
    '![a](b)',
    '> a',
    '*a*',
    '_a_',
    '\\',
    '&lt;',
    '+ a',
    '~~~',
    '\n    a',
  ];
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...marks), { minLength: 1, maxLength: 3 }),
      fc.constantFrom('', ' '),
      (parts, gap) => {
        expect(shape(parts.join(gap))).toEqual(expected);
      },
    ),
  );
});

test.each(['[[a]]', '#tag', '%%a%%', '==a==', '$a$', '~~a~~', 'https://a.b', 'www.a.b', ':smile:', '^id'])(
  '%s is not left for Obsidian or GitHub to act on',
  (text) => {
    expect(campaignJournal(played(text).campaign)).not.toMatch(
      new RegExp(`(?<!\\\\)${text.replace(/[[\]$^.]/g, '\\$&')}`),
    );
  },
);
