// The three things that always hold for what players get, checked over random play.
import { expect, test } from 'vitest';
import { pendingOffer, status, STATUS_WORDS } from '@/rules/negotiation/index.ts';
import { personWith } from '@/table/cast/model/people.ts';
import { clocksOf, kindOf } from '@/table/model/kinds.ts';
import { isOnView } from '@/table/model/visibility.ts';
import { publicTracker, turnOf } from '@/table/players/public-trackers.ts';
import { pressOnLink } from '@/table/players/press-on-link.ts';
import { table } from '../helpers.ts';
import { afterEveryTurn } from '../random-play.ts';
import { isLastOfferRefused } from '@/table/negotiation/model/terms.ts';

/** Each tracker on show, with its view in the window and as a turn. */
function forEachView(check) {
  let seen = 0;
  afterEveryTurn((campaign) => {
    for (const tracker of campaign.trackers.filter(isOnView))
      for (const view of [publicTracker(tracker, campaign), turnOf(campaign, tracker)]) {
        check(view, tracker, campaign);
        seen++;
      }
  });
  expect(seen).toBeGreaterThan(1000);
}

const hiddenAs = ({ hidden }, of, id) => hidden.find((each) => each.of === of && each.id === id)?.as;
const secretPeople = ({ hidden }) =>
  hidden.flatMap(({ of, id, as }) => (of === 'person' && as === 'secret' ? id : []));
const seatHiddenAs = (tracker, seatId) =>
  hiddenAs(tracker, 'seat', seatId) ?? hiddenAs(tracker, 'person', tracker.seats[seatId]);
const isSecretSeat = (tracker, seatId) => seatHiddenAs(tracker, seatId) === 'secret';
const isVeiled = (tracker, { id }) =>
  tracker.attempt
    ? !!seatHiddenAs(tracker, 'target') || isSecretSeat(tracker, 'instigator')
    : !!(hiddenAs(tracker, 'clock', id) ?? seatHiddenAs(tracker, id.split(':')[1]));
const numbersOf = ({ role, clock }) => ({ role, clock });

const vagueStatusOf = (current) =>
  ['both-filled', 'out-of-patience'].includes(current) ? 'Waiting for the GM' : 'The Negotiation is over';

/** Whether something that the players cannot see has ended the talking. */
function hasSecretCause(tracker) {
  const { negotiation } = tracker;
  const { offer, targets, winner } = negotiation;
  const isAnySecret = (...seatIds) => seatIds.some((id) => isSecretSeat(tracker, id));
  const isFullAndVeiled = ({ id, clock }) =>
    id !== 'timer' && clock.filled === clock.size && isVeiled(tracker, { id });
  return {
    open: () => false,
    // With one Target, nobody is told whom an offer was made to.
    agreed: () =>
      Object.values(tracker.log.findLast(({ event }) => event.type === 'answer').people).some((id) =>
        secretPeople(tracker).includes(id),
      ) ||
      (offer.by === 'rival' && isAnySecret(offer.rival)) ||
      ((offer.by === 'target' || targets.length > 1) && isAnySecret(offer.target)),
    persuaded: () => isVeiled(tracker, { id: 'persuasion' }),
    'rival-persuaded': () => isVeiled(tracker, { id: `rival-persuasion:${winner}` }),
    'both-filled': () => clocksOf(tracker).some(isFullAndVeiled),
    'out-of-patience': () => targets.some(({ id }) => isVeiled(tracker, { id: `patience:${id}` })),
    'new-conflict': () => isAnySecret(...targets.map(({ id }) => id)),
    'stopped-listening': () => isAnySecret(...targets.map(({ id }) => id)),
  }[status(negotiation)]();
}

test('all that players are told is true of the real scene', () =>
  forEachView((view, tracker) => {
    expect(view.clocks.map(numbersOf)).toEqual(
      clocksOf(tracker)
        .filter((clock) => !isVeiled(tracker, clock))
        .map(numbersOf),
    );
    const { negotiation, attempt } = tracker;
    const call = tracker.log.findLast(({ event }) => event.type === 'end')?.event.result ?? 'reopened';
    if (call !== 'reopened') return expect(view.status).toBe(`The Party ${call}`);
    if (attempt) {
      for (const { name } of view.clocks) expect(name.toLowerCase()).toBe(attempt.approach);
      if (view.status.includes('Can act'))
        expect(attempt).toMatchObject({ status: 'open', lesserEvil: true });
      return;
    }
    const current = status(negotiation);
    const [told, vague] = isLastOfferRefused(tracker)
      ? ['The last offer was turned down', 'The Negotiation is over']
      : [STATUS_WORDS[current], vagueStatusOf(current)];
    const isTimeUp =
      current === 'open' &&
      view.clocks.some(({ role, clock }) => role === 'timer' && clock.filled === clock.size);
    expect(view.status).toBe(isTimeUp ? 'Time is up' : hasSecretCause(tracker) ? vague : told);
    if (isTimeUp) expect(view.goal).toBeFalsy();
    if (view.detail)
      expect(view.detail).toContain(
        (current === 'agreed' ? negotiation.offer : pendingOffer(negotiation)).terms,
      );
  }));

test('nothing gives a secret person’s name or terms, a note, prepared terms or a trick', () =>
  forEachView((view, tracker, { head }) => {
    const text = JSON.stringify(view);
    expect(text).not.toMatch(/NOTE|PREPARED|deceive|bluff|trick/i);
    for (const id of secretPeople(tracker))
      expect(text).not.toContain(personWith(head.cast, id)?.name ?? 'Removed from the cast');
    for (const { event } of tracker.log)
      if (event.type === 'offer' && isSecretSeat(tracker, event.by)) expect(text).not.toContain(event.terms);
  }));

test('the link to the odds has only numbers that players see, and is the same without a secret rival', () => {
  const seen = { links: 0, secretRivals: 0 };
  afterEveryTurn((campaign) => {
    for (const tracker of campaign.trackers.filter(({ negotiation }) => negotiation)) {
      const { negotiation } = tracker;
      const view = publicTracker(tracker, campaign);
      const link = pressOnLink(view);
      const rivals = negotiation.rivals.filter(({ id }) => !isSecretSeat(tracker, id));
      if (status(negotiation) === 'open' && rivals.length < negotiation.rivals.length) {
        seen.secretRivals++;
        expect(
          pressOnLink(
            publicTracker({ ...tracker, negotiation: { ...negotiation, rivals, offer: null } }, campaign),
          ),
        ).toBe(link);
      }
      if (!link) continue;
      seen.links++;
      const query = new URL(link, 'https://example.org').searchParams;
      expect([...query.keys()].join()).not.toContain('rate');
      for (const role of ['patience', 'persuasion', 'rival']) {
        const { size = 0, filled = 0 } = view.clocks.find((face) => face.role === role)?.clock ?? {};
        expect([+query.get(`sizing-${role}`), +query.get(`now-${role}`)]).toEqual([size, filled]);
      }
    }
  }, 200);
  expect(Math.min(seen.links, seen.secretRivals)).toBeGreaterThan(5);
});

test('players get every line that the GM told them, and no other as told', () =>
  afterEveryTurn((campaign) => {
    for (const tracker of campaign.trackers)
      expect(turnOf(campaign, tracker).story.flatMap(({ text, isTold }) => (isTold ? text : []))).toEqual(
        tracker.log.flatMap(({ event }) => (event.type === 'told' ? event.what : [])),
      );
  }));

test('a Check that is aimed at a hidden clock, to fill it or to empty it, is told without its result', () => {
  const seen = new Set();
  afterEveryTurn((campaign) => {
    for (const tracker of campaign.trackers) {
      const { event } = tracker.log.at(-1);
      if (event.type !== 'check') continue;
      // It is the clock that a success of that kind moves.
      const owner = event.against ?? event.by;
      const clocks = clocksOf(tracker).filter(({ id, role }) =>
        event.aim === 'patience'
          ? role === 'patience' && event.moved.some(({ kind, owner: whose }) => id === `${kind}:${whose}`)
          : id === (owner.startsWith('rival') ? `rival-persuasion:${owner}` : 'persuasion'),
      );
      for (const { id } of clocks) {
        const gm = Object.assign(table(campaign), { trackerId: tracker.id });
        if (!isVeiled(tracker, { id })) gm.hide(id);
        const { story } = turnOf(gm.campaign, gm.tracker, tracker.log.length - 1);
        expect(JSON.stringify(story)).not.toMatch(/success|failure|[+−]\d/);
        seen.add(event.aim);
      }
    }
  });
  expect([...seen].sort()).toEqual(['empty', 'fill', 'patience']);
});

test('a hidden clock’s numbers make no difference to what players get, until they end the scene', () =>
  forEachView((_, tracker, campaign) => {
    const before = publicTracker(tracker, campaign);
    for (const { id } of clocksOf(tracker).filter((clock) => isVeiled(tracker, clock))) {
      const gm = Object.assign(table(campaign), { trackerId: tracker.id });
      if (tracker.attempt) gm.move('reweigh', 'severe').move('setTicks', 8);
      else gm.move('resizeClock', { clock: id, size: 19 }).move('fillClock', { clock: id, filled: 17 });
      if (tracker.attempt || [tracker, gm.tracker].every(({ negotiation }) => status(negotiation) === 'open'))
        expect(publicTracker(gm.tracker, gm.campaign)).toEqual(before);
    }
  }));

test('Undo shows the players no tracker, clock or person that they could not see', () =>
  afterEveryTurn((campaign) => {
    if (!campaign.history.undo.length) return;
    const visible = ({ trackers }) =>
      trackers.filter(isOnView).flatMap((one) => [
        one.id,
        ...kindOf(one)
          .seats(one)
          .flatMap(({ id, canBeSecret }) => (!canBeSecret || isSecretSeat(one, id) ? [] : `${one.id} ${id}`)),
        ...clocksOf(one).flatMap((clock) => (isVeiled(one, clock) ? [] : `${one.id} ${clock.id}`)),
      ]);
    expect(visible(campaign)).toEqual(
      expect.arrayContaining(visible(table(campaign).travel('undo').campaign)),
    );
  }));
