// "Send to the table" is a link: /table/?new=<kind>&<the calculator's inputs>.
import { readHouseRules } from '@/lib/inputs/house-rules.ts';
import { DURATION, ROLL, waitingClockInputs } from '@/lib/inputs/influence.ts';
import { choice, read, readAll, valueOf } from '@/lib/inputs/input.ts';
import { PCS, POSITION, readPlayed, readRivals } from '@/lib/inputs/negotiation.ts';
import { bad, good, type Result } from '@/lib/result.ts';
import { raceOf } from '@/planner/plan.ts';
import { readPlan, withPosition } from '@/planner/from-query.ts';
import { setUpRoll, start as startAttempt, toMinutes } from '@/rules/influence/index.ts';
import {
  sceneAt,
  start as startNegotiation,
  startWithRival,
  type Negotiation,
} from '@/rules/negotiation/index.ts';
import { allow, type Allowed } from '@/rules/outcome.ts';
import { overParty, PARTY_INPUTS, PARTY_KEYS, partyIn } from '@/scene/party.ts';
import { newAttemptTracker } from '../influence/model/schema.ts';
import { newNegotiationTracker } from '../negotiation/model/schema.ts';
import { PARTY, withParty, withStandIns } from '../negotiation/model/seats.ts';
import { movedBetween } from '../negotiation/model/words.ts';
import { withLog } from '../tracker/log.ts';
import { withScene } from '../tracker/scene.ts';
import type { Head } from './campaign.ts';
import { kindOf, type Tracker } from './kinds.ts';

const SENT = { type: 'begin', from: 'book' } as const;

const sentNegotiation = ({ state, because }: Allowed<Negotiation>, { now }: Head) =>
  withLog(newNegotiationTracker(state), now, SENT, because);

function attemptFrom(query: URLSearchParams, head: Head, waiting: boolean): Result<Tracker> {
  const reading = readAll(query, { ...waitingClockInputs(query), ...ROLL, ...DURATION });
  if (!reading.ok) return reading;
  const setup = reading.value;
  const [started, roll] = [startAttempt(setup), setUpRoll(setup)];
  if (!started.allowed) return bad(started.because.says);
  if (!roll.allowed) return bad(roll.because.says);

  const { action, challenge, risk, firstAbility, secondAbility } = setup;
  const lastActionAt = waiting ? head.now - toMinutes(setup) : null;
  const tracker = newAttemptTracker({ ...started.state, lastActionAt, monthFrom: lastActionAt });
  return good(
    withLog(
      withScene(tracker, { roll: { action, challenge, risk, firstAbility, secondAbility } }),
      head.now,
      SENT,
      started.because,
    ),
  );
}

const MAKERS: Record<string, (query: URLSearchParams, head: Head) => Result<Tracker>> = {
  attempt: (query, head) => attemptFrom(query, head, false),
  waiting: (query, head) => attemptFrom(query, head, true),
  sizes(query, head) {
    const reading = readPlan(query);
    if (!reading.ok) return reading;
    const { sizes, houseRules } = reading.value;
    return good(withParty(sentNegotiation(startNegotiation({ ...sizes, houseRules }), head), head.cast));
  },
  position(query, head) {
    const plan = readPlan(query);
    const placed = plan.ok ? withPosition(plan.value, query) : plan;
    if (!placed.ok) return placed;
    return good(withParty(sentNegotiation(allow(sceneAt(raceOf(placed.value))), head), head.cast));
  },
  scene(query, head) {
    const reading = readPlayed(query);
    if (!reading.ok) return reading;
    const { opening, turns } = reading.value;
    const played = turns.reduce(
      (tracker, { roll, outcome }) =>
        withLog(
          { ...tracker, negotiation: outcome.state },
          head.now,
          {
            type: 'check',
            by: PARTY,
            side: 'party',
            to: null,
            aim: 'fill',
            against: null,
            result: roll.id,
            moved: movedBetween(tracker.negotiation, outcome.state),
          },
          outcome.because,
        ),
      sentNegotiation(opening, head),
    );
    return good(withParty(played, head.cast));
  },
  rivals(query, head) {
    const reading = readRivals(query);
    return reading.ok
      ? good(withParty(sentNegotiation(startWithRival(reading.value), head), head.cast))
      : reading;
  },
};

/** A link says how many PCs have acted but not which, so the first ones in the list are marked. */
function withTurnsTaken(tracker: Tracker, query: URLSearchParams): Tracker {
  if (tracker.kind !== 'negotiation') return tracker;
  const pcs = tracker.negotiation.pcs.map((pc, at) => ({
    ...pc,
    acted: at < (valueOf(query, POSITION.acted) ?? 0),
  }));
  return { ...tracker, negotiation: { ...tracker.negotiation, pcs } };
}

const kind = choice('new', 'The kind of scene', Object.keys(MAKERS), '');

/** Null when the link asks for no tracker. */
export function trackerFromLink(query: URLSearchParams, head: Head): Result<Tracker> | null {
  if (!query.has(kind.name)) return null;
  const asked = read(query, kind);
  if (!asked.ok) return asked;
  const made = MAKERS[asked.value]?.(query, head);
  const sent = made?.ok ? withLinkSettings(made.value, query, head) : (made ?? null);
  return sent?.ok && asked.value === 'position' ? good(withTurnsTaken(sent.value, query)) : sent;
}

/**
 * Applies a link's party and house rules to a tracker. The campaign supplies any house rule that the link does not
 * name. Checks that were already played in the book keep their results.
 */
export function withLinkSettings(tracker: Tracker, query: URLSearchParams, head: Head): Result<Tracker> {
  const { houseRules, faults } = readHouseRules(query);
  if (faults[0]) return bad(...faults.flatMap(({ problems }) => problems));
  const names = PARTY_KEYS[tracker.kind].map((key) => PARTY_INPUTS[key].name);
  const party = partyIn(
    overParty(
      tracker.scene.party,
      [...query].filter(([name]) => names.includes(name)),
    ),
  );
  if (!party.ok) return bad(...party.problems.map(({ says }) => says));
  let planned = withScene(tracker, { party: party.value });
  if (planned.kind === 'negotiation' && query.has(PCS.name)) planned = withStandIns(planned);
  return good(kindOf(tracker).withHouseRules(planned, { ...head.houseRules, ...houseRules }));
}
