import fc from 'fast-check';
import { expect, test } from 'vitest';
import { timeToLapse, waitLeft } from '@/rules/influence/index.ts';
import { plain } from '@/share/chat.ts';
import { titleOf } from '@/table/model/kinds.ts';
import { received } from '@/table/model/shared-tracker.ts';
import { planFromHere } from '@/table/negotiation/model/position.ts';
import { pressOnLink } from '@/table/players/press-on-link.ts';
import { turnOf } from '@/table/players/public-trackers.ts';
import { recap, turnInChat } from '@/table/players/recap.ts';
import { checkBy, playersGet, table } from '../helpers.ts';

const scene = () => table().start('negotiation').move('addPersuasion').move('show', true);
const attempt = () => table().start('influence').move('reweigh', 'severe').move('show', true);
const card = ({ campaign }) => playersGet(campaign)[0];

test.each([
  [
    'a deceit',
    () => attempt().roll(),
    (gm) => gm.move('prepareRoll', { action: 'deceive' }).move('discoverTrick'),
  ],
  ['a hidden attempt that fills', () => attempt().hide('clock'), (gm) => gm.move('setTicks', 4)],

  ['a second Target', scene, (gm) => gm.move('addTarget').name('target-1', 'The spy')],
  ['a full Timer', scene, (gm) => gm.move('addTimer').move('fillClock', { clock: 'timer', filled: 4 })],
  [
    'a hidden rival’s offer',
    scene,
    (gm) =>
      gm.move('addRival').type('terms', 'A bribe').move('offer', { who: 'rival-1', target: 'target-0' }),
  ],
])('%s changes nothing that players get', (_, setUp, secret) => {
  const gm = setUp();
  const before = playersGet(gm.campaign);
  expect(playersGet(secret(gm).campaign)).toEqual(before);
});

test('an attempt that is set to coercion never passes for the persuasion that it was', () => {
  const gm = attempt().move('switchApproach', 'coercion');
  expect(card(gm)).toMatchObject({ clocks: [], status: '' });
  expect(card(gm.see('clock', 'shown')).clocks).toMatchObject([{ name: 'Coercion' }]);
});

test.each([
  ['wins', (gm) => gm.move('fillClock', { clock: 'rival-persuasion:rival-1', filled: 3 })],
  [
    'makes the deal',
    (gm) => gm.move('offer', { ...checkBy('rival-1'), terms: 'A bribe' }).move('answer', true),
  ],
])('when a secret rival %s, players hear only that it is over', (_, end) => {
  const gm = scene().type('terms', 'Ten gold').move('offer', checkBy()).move('addRival');
  expect(card(end(gm))).toMatchObject({ status: 'The Negotiation is over', detail: '' });
});

test('a rival can be seen to speak while their clock is hidden', () => {
  const gm = scene().move('addRival').name('rival-1', 'Counsel').see('rival-1', 'numbers-hidden');
  expect(card(gm.move('check', checkBy('rival-1')))).toMatchObject({
    story: [{ text: 'Counsel made a Check' }],
    clocks: [{ name: 'Patience' }, { name: 'Persuasion' }],
  });
});

test('a hidden Target stays hidden when an earlier one leaves, and renames only the players’ card', () => {
  const gm = scene().move('addTarget').name('target-1', 'The spy').move('removeClock', 'patience:target-0');
  expect(titleOf(gm.tracker, gm.campaign.head.cast)).toBe('Negotiation with The spy');
  expect(card(gm)).toMatchObject({ title: 'Negotiation', clocks: [{ name: 'Persuasion' }] });
});

test.each(['persuasion', 'patience:target-0'])('an offer is gone once %s has filled', (clock) => {
  const gm = scene().type('terms', 'Ten gold').move('offer', checkBy());
  expect(card(gm).detail).toBe('On offer from the Party: Ten gold');
  expect(card(gm.move('fillClock', { clock, filled: 4 })).detail).toBe('');
});

test('with its only Patience hidden a scene’s offers still show, and a secret one shows with its maker', () => {
  const gm = scene().hide('patience:target-0').type('terms', 'Ten gold').move('offer', checkBy('target-0'));
  expect(card(gm).detail).toBe('On offer from the Target: Ten gold');
  gm.move('addRival').type('terms', 'A bribe').move('offer', checkBy('rival-1'));
  gm.see('rival-1', 'shown');
  expect(card(gm).detail).toBe('On offer from the rival: A bribe');
});

test('cooldown and expiry arrive with the same time left, whatever the game clock', () => {
  fc.assert(
    fc.property(fc.nat(1e6), fc.nat(40_000), fc.nat(1e6), (rolledAt, since, there) => {
      const sent = attempt().skip(rolledAt).roll().tracker;
      const here = rolledAt + since;
      for (const left of [waitLeft, timeToLapse])
        expect(left(received({ tracker: sent, now: here }, there).attempt, there)).toBe(
          left(sent.attempt, here),
        );
    }),
  );
});

test('a turn says who rolled, what it did and who is still to act, but nothing hidden', () => {
  const gm = scene().move('addPc').move('addPc').name('pc-1', 'Finn').name('pc-2', '*Tam*').move('addRival');
  gm.name('rival-3', 'The spy').hide('patience:target-0').move('check', checkBy('pc-1'));
  gm.move('setNote', { entry: gm.tracker.log.at(-1).id, note: 'Secret' });
  const [turn] = turnInChat(card(gm));
  expect(turn).toContain('Finn: success. +1 Persuasion\n- Persuasion: ●○ 1 of 2');
  expect(turn).toContain('Round 1. Still to speak: \\*Tam\\*');
  expect(turn).not.toMatch(/spy|Patience|Secret/);
  expect(turnOf(gm.campaign, gm.tracker)).toEqual(card(gm));
  expect(turnInChat(card(gm.move('check', checkBy('rival-3'))))).toEqual([turn]);
  const since = gm.tracker.log.length - 1;
  expect(turnOf(gm.campaign, gm.move('nextRound').tracker, since).story).toEqual([
    { text: 'Round 2', isTold: false },
  ]);
});

test('a roll that was made in the open is not told once its maker is hidden', () => {
  const gm = table()
    .start('negotiation')
    .move('addRival')
    .name('rival-1', 'The spy')
    .move('check', checkBy('rival-1'));
  expect(card(gm.move('show', true)).story[0].text).toContain('The spy');
  expect(JSON.stringify(card(gm.hide('rival-1')))).not.toContain('spy');
});

test('a recap links each rule once, and loses nothing by being cut into messages that fit', () => {
  const text = fc.string({ unit: fc.constantFrom('a', ' ', '*', '🧙'), maxLength: 3000, size: 'max' });
  fc.assert(
    fc.property(fc.array(text, { minLength: 1, maxLength: 10 }), (details) => {
      const cards = details.map((detail) => ({ ...card(attempt().roll()), detail }));
      const messages = recap(cards, (rule) => `<${rule}>`);
      for (const message of messages)
        expect([message.length <= 2000, message.isWellFormed()]).toEqual([true, true]);
      const whole = messages.join('').replace(/\s/g, '');
      expect(whole.split('<influence/cooldown>')).toHaveLength(2);
      for (const detail of details) expect(whole).toContain(plain(`: ${detail}`).replace(/\s/g, ''));
    }),
    { numRuns: 20 },
  );
});

test.each([false, true])(
  'a secret person’s terms do not pass to whoever takes their seat (accepted: %s)',
  (isAccepted) => {
    const gm = scene()
      .move('addRival')
      .name('rival-1', 'Assassin')
      .move('offer', { ...checkBy('rival-1'), terms: 'Poison' });
    if (isAccepted) gm.move('answer', true);
    gm.name('rival-1', 'Bob').see('rival-1', 'shown');
    expect(JSON.stringify([card(gm), turnOf(gm.campaign, gm.tracker)])).not.toMatch(/Poison|Assassin/);
  },
);

test('someone is secret in whichever seat they take, until the GM shows them', () => {
  const gm = table().start('negotiation').move('addRival').move('show', true);
  const [{ id: rival }] = gm.tracker.negotiation.rivals;
  const isNamed = () => JSON.stringify(playersGet(gm.campaign)).includes('Kell');
  gm.name(rival, 'Kell').move('setVisibility', { id: rival, to: 'secret' });
  gm.move('removeClock', `rival-persuasion:${rival}`).name('target-0', 'Kell');
  expect(isNamed()).toBe(false);
  gm.move('setVisibility', { id: 'target-0', to: 'numbers-hidden' });
  expect([isNamed(), playersGet(gm.campaign)[0].clocks.map(({ role }) => role)]).toEqual([
    true,
    ['persuasion'],
  ]);
});

test('the players’ link starts at the turn that the table’s own odds do, though no Check names its PC', () => {
  const gm = scene().move('addRival').see('rival-1', 'shown');
  for (const clock of ['patience:target-0', 'persuasion']) gm.move('resizeClock', { clock, size: 12 });
  const turns = ['party', 'party', 'rival-1', 'party'].map((who) => {
    const link = new URL(pressOnLink(card(gm.move('check', checkBy(who)))), 'https://example.org');
    return [+link.searchParams.get('now-acted'), planFromHere(gm.tracker).from.acted];
  });
  expect(turns).toEqual([1, 2, 0, 1].map((acted) => [acted, acted]));
});
