// Scenes as a GM might write them, with text that YAML would like to take for something else.
import fc from 'fast-check';
import { readScene } from '@/scene/read.ts';

const AWKWARD = [
  '#1',
  ' # ',
  ': ',
  ':\u00a0',
  '- ',
  '!x',
  '&a',
  '*a',
  '007',
  '1.50',
  'null',
  'yes',
  "'",
  '"',
  '\\',
  '\n',
  '\n\n  ',
  '\t',
  '[',
  '{',
  '|',
  '>',
  '%',
  '\u0085',
  '\u2028',
  '\x01',
  'é🧙',
  'שלום',
  'A long enough run of plain words to be folded. '.repeat(3),
  '"2":',
  '---',
];

const text = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 4 }).map((parts) => parts.join(''));
const size = fc.integer({ min: 1, max: 8 });
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const number = fc.oneof(
  fc.nat(3).map(String),
  fc.tuple(fc.nat(5), size).map((pair) => pair.sort().join('/')),
);
const lines = (key) =>
  fc.dictionary(
    key,
    text.map((typed) => `${typed}.`),
    { maxKeys: 3 },
  );

const shared = {
  ...Object.fromEntries(
    ['title', 'summary', 'aliases', 'stakes', 'situation', 'opening', 'failure'].map((key) => [key, text]),
  ),
  order: fc.nat(9),
  'success-rate': fc.constantFrom(33.3, 50, 70),
  play: fc.array(some({ tip: text }), { maxLength: 3 }),
};

const person = (part, more = {}) =>
  some({ name: text, wants: text, ...more }).map((one) => ({ ...one, part }));

const negotiation = some({
  ...shared,
  pcs: size,
  'strong-rate': fc.nat(30),
  'weak-rate': fc.nat(30),
  'rival-success-rate': fc.nat(100),
  people: fc.array(
    fc.oneof(
      person('other'),
      person('target', { patience: size }),
      person('rival', { patience: size, persuasion: size }),
    ),
    { maxLength: 4 },
  ),
  clocks: some({ patience: size, persuasion: size, rival: size, timer: size, why: text }),
  terms: lines(fc.oneof(number, fc.constant('last'))),
  rival: lines(number),
  timer: lines(number),
});

const influence = some({
  ...shared,
  'critical-rate': fc.nat(30),
  people: fc.array(fc.oneof(person('other'), person('target')), { maxLength: 2 }),
  clock: some({
    approach: fc.constantFrom('persuasion', 'coercion'),
    weight: fc.constantFrom('severe', 'inconvenient', 'mild', 'trivial'),
    why: text,
  }),
  roll: some({
    action: fc.constantFrom('deceive', 'bluff'),
    challenge: fc.constant('daunting'),
    secondAbility: text,
    why: text,
  }),
  ticks: lines(number),
  days: lines(fc.nat(40).map(String)),
});

const scenesOf = (game, keys) =>
  keys
    .map((given) => readScene({ ...given, game }))
    .filter(({ ok }) => ok)
    .map(({ value }) => value);

export const negotiationScenes = scenesOf('negotiation', negotiation);
export const scenes = fc.oneof(negotiationScenes, scenesOf('influence', influence));
