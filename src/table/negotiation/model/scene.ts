// A tracker keeps its clock sizes in the rules module's state, not in its scene. These functions convert between the
// two.
import { good, type Result } from '@/lib/result.ts';
import type { Plan } from '@/planner/plan.ts';
import * as rules from '@/rules/negotiation/index.ts';
import { chancesOf } from '@/scene/party.ts';
import { playing, type NegotiationScene } from '@/scene/scene.ts';
import { beyondThePlanner, plannableSizes } from '@/scene/sizes.ts';
import type { Person } from '../../cast/model/people.ts';
import { withLog } from '../../tracker/log.ts';
import { freeSeatIn, scenePersonIn, type SeatedPerson } from '../../tracker/scene.ts';
import type { Setting } from '../../tracker/setting.ts';
import { newNegotiationTracker, type NegotiationTracker } from './schema.ts';
import { withParty } from './seats.ts';

export function fromScene(
  { game: _, clocks, ...scene }: NegotiationScene,
  { houseRules, cast, now }: Setting['head'],
) {
  const [targets, rivals] = [playing(scene, 'target'), playing(scene, 'rival')];
  const { state, because } = rules.start({ patience: targets[0]?.patience, houseRules });
  const withTargets = targets.slice(1).reduce((grown) => rules.addTarget(grown).state, state);
  const seated = rivals.reduce((grown) => rules.addRival(grown).state, withTargets);
  const clockOf = (size?: number) => (size ? rules.emptyClock(size) : null);
  const negotiation: rules.Negotiation = {
    ...seated,
    persuasion: clockOf(clocks.persuasion),
    timer: clockOf(clocks.timer),
    targets: seated.targets.map((seat, at) => ({
      ...seat,
      patience: clockOf(targets[at]?.patience) ?? seat.patience,
    })),
    rivals: seated.rivals.map((seat, at) => ({
      ...seat,
      persuasion: clockOf(rivals[at]?.persuasion) ?? seat.persuasion,
      patience: clockOf(rivals[at]?.patience),
    })),
  };
  const people: SeatedPerson[] = [];
  for (const one of scene.people) {
    const own = negotiation.targets[targets.indexOf(one)] ?? negotiation.rivals[rivals.indexOf(one)];
    people.push({ seat: own?.id ?? freeSeatIn(people), part: one.part, wants: one.wants });
  }
  const tracker = withParty({ ...newNegotiationTracker(negotiation), scene: { ...scene, people } }, cast);
  return withLog(tracker, now, { type: 'begin', from: 'table' }, because);
}

/** How many PCs are listed, if any are. */
export const pcsIn = ({ negotiation }: NegotiationTracker) =>
  Math.min(negotiation.pcs.length, rules.MOST_PCS) || undefined;

/** Until the GM says how many PCs a scene is planned for, it is for those who are in it. */
export const plannedParty = (tracker: NegotiationTracker) => ({
  pcs: pcsIn(tracker) ?? rules.USUAL_PCS,
  ...tracker.scene.party,
});

export function sceneOf(tracker: NegotiationTracker, cast: Person[]): NegotiationScene {
  const { scene, negotiation } = tracker;
  const { targets, rivals, persuasion, timer } = negotiation;
  const people = scene.people.map((one) => {
    const [target, rival] = [
      targets.find(({ id }) => id === one.seat),
      rivals.find(({ id }) => id === one.seat),
    ];
    const patience = (target ?? rival)?.patience?.size;
    return { ...scenePersonIn(tracker, cast, one), patience, persuasion: rival?.persuasion.size };
  });
  const clocks = { persuasion: persuasion?.size, timer: timer?.size };
  return { ...scene, game: 'negotiation', people, clocks, party: plannedParty(tracker) };
}

/** The planner's input for this tracker. It counts the listed PCs or, if there are none, the planned number. */
export function planOf(tracker: NegotiationTracker): Result<Plan> {
  const { pcs, houseRules } = tracker.negotiation;
  const sizes = plannableSizes(sceneOf(tracker, []));
  if (!sizes.ok) return sizes;
  if (pcs.length > rules.MOST_PCS) return beyondThePlanner(`more than ${rules.MOST_PCS} PCs`);
  const party = { ...chancesOf(tracker.scene.party), pcs: pcs.length || plannedParty(tracker).pcs };
  return good({ party, sizes: sizes.value, houseRules });
}
