// A scene as a prepared tracker, and the people who come with it.
import { hashOf } from '@/lib/hash.ts';
import * as influence from '@/rules/influence/index.ts';
import * as negotiation from '@/rules/negotiation/index.ts';
import { expectAllowed } from '@/rules/outcome.ts';
import { pinned } from '@/scene/cues.ts';
import { playing, rollOf, segmentsOf } from '@/scene/outline.ts';
import type { InfluenceScene, NegotiationScene, ScenePerson, WrittenScene } from '@/scene/schema.ts';
import { isSameName } from '../cast/model/names.ts';
import { newPerson, type Person } from '../cast/model/people.ts';
import { newAttemptTracker } from '../influence/model/schema.ts';
import { TARGET } from '../influence/model/seats.ts';
import { newNegotiationTracker } from '../negotiation/model/schema.ts';
import { withPlannedParty } from '../negotiation/model/seats.ts';
import { withLog } from '../tracker/log.ts';
import { withWritten } from '../tracker/written.ts';
import type { Head } from './campaign.ts';
import type { Tracker } from './kinds.ts';

const BEGIN = { type: 'begin', from: 'table' } as const;

type Ids = Map<ScenePerson, string>;

/**
 * A person is known by all that the scene says of them, so the same scene twice does not double its people, and no other
 * can pass for them. Format 3 knew a ready scene's by its id.
 */
function idsIn({ title, people }: WrittenScene, cast: Person[], readyId?: string): Ids {
  const ids: Ids = new Map();
  for (const one of people.filter(({ name }) => name)) {
    const earlier = cast.find(
      ({ id, name }) => id.replace(/^ready-\d+-/, '') === readyId && isSameName(name, one.name),
    );
    const id = earlier?.id ?? `scene-${hashOf(JSON.stringify([title, one.name, one.part, one.wants]))}`;
    const twins = [...ids.values()].filter((other) => other.replace(/_\d+$/, '') === id).length;
    ids.set(one, twins ? `${id}_${twins}` : id);
  }
  return ids;
}

const seatsFor = (seats: { id: string }[], people: ScenePerson[], ids: Ids) =>
  people.flatMap((one, index) => (ids.has(one) ? [[seats[index]?.id, ids.get(one)]] : []));

function negotiationFrom(
  written: NegotiationScene,
  ids: Ids,
  { houseRules, cast, now }: Head,
  pcs?: number,
): Tracker {
  const { clocks } = written;
  const [targets, rivals] = [playing(written, 'target'), playing(written, 'rival')];
  const started = negotiation.start({ patience: clocks.patience, persuasion: clocks.persuasion, houseRules });
  const withTargets = targets.slice(1).reduce((grown) => negotiation.addTarget(grown).state, started.state);
  const seated = rivals.reduce((grown) => negotiation.addRival(grown).state, withTargets);
  const scene = {
    ...seated,
    persuasion: started.state.persuasion,
    targets: seated.targets.map((seat, index) => ({
      ...seat,
      patience: negotiation.emptyClock(targets[index]?.patience ?? clocks.patience),
    })),
    rivals: seated.rivals.map((seat, index) => {
      const { persuasion = clocks.rival ?? 1, patience } = rivals[index] ?? {};
      return {
        ...seat,
        persuasion: negotiation.emptyClock(persuasion),
        patience: patience ? negotiation.emptyClock(patience) : null,
      };
    }),
    timer: clocks.timer ? negotiation.emptyClock(clocks.timer) : null,
  };
  const tracker = {
    ...newNegotiationTracker(scene),
    name: written.title,
    stakes: written.stakes,
    prepared: pinned(written.terms, clocks.persuasion),
    seats: Object.fromEntries([
      ...seatsFor(scene.targets, targets, ids),
      ...seatsFor(scene.rivals, rivals, ids),
    ]),
    written: {
      why: clocks.why,
      rival: pinned(written.rival, clocks.rival),
      timer: pinned(written.timer, clocks.timer),
    },
    plan: { pcs: negotiation.USUAL_PCS },
  };
  return withLog(withPlannedParty(tracker, cast, pcs ?? 0), now, BEGIN, started.because);
}

function attemptFrom(written: InfluenceScene, ids: Ids, { houseRules, now }: Head): Tracker {
  const {
    title,
    clock,
    roll: { why: rollWhy, ...roll },
    days,
  } = written;
  const { state, because } = expectAllowed(influence.start({ ...clock, houseRules }));
  const ticks = pinned(written.ticks, Math.max(1, segmentsOf(written)));
  const tracker = {
    ...newAttemptTracker(state),
    outcome: written.stakes,
    roll: { ...roll, action: rollOf(written).action },
    seats: Object.fromEntries(seatsFor([{ id: TARGET }], playing(written, 'target'), ids)),
    written: { title, why: clock.why, rollWhy, ticks, ticksFor: clock.approach, days },
  };
  return withLog(tracker, now, BEGIN, because);
}

/** `pcs` stand in for a Party that the campaign does not have yet. */
export function fromScene(
  scene: WrittenScene,
  head: Head,
  { readyId, pcs }: { readyId?: string; pcs?: number } = {},
) {
  const ids = idsIn(scene, head.cast, readyId);
  const people = [...ids].map(([{ name, part, wants }, id]): Person => ({
    ...newPerson(id, name),
    wants,
    challenge: scene.game === 'influence' && part === 'target' ? scene.roll.challenge : null,
  }));
  const { summary, situation, opening, failure, play, 'success-rate': rate } = scene;
  const others = [...ids].flatMap(([{ part }, id]) => (part === 'other' ? id : []));
  const made =
    scene.game === 'negotiation' ? negotiationFrom(scene, ids, head, pcs) : attemptFrom(scene, ids, head);
  const plan = { ...made.plan, ...(rate !== undefined && { success: rate / 100 }) };
  return {
    tracker: withWritten({ ...made, plan }, { summary, situation, opening, failure, play, others }),
    people,
  };
}
