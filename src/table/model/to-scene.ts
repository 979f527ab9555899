// A tracker's scene alone: no PCs, play or notes.
import { counterpart } from '@/rules/influence/index.ts';
import { unpinned } from '@/scene/cues.ts';
import { segmentsOf } from '@/scene/outline.ts';
import type { InfluenceScene, NegotiationScene, ScenePerson, WrittenScene } from '@/scene/schema.ts';
import { personWith, type Person } from '../cast/model/people.ts';
import type { AttemptTracker } from '../influence/model/schema.ts';
import { TARGET } from '../influence/model/seats.ts';
import type { NegotiationTracker } from '../negotiation/model/schema.ts';
import type { Tracker } from './kinds.ts';

/** A PC belongs to the campaign, so their part goes with no name. */
function personOf(cast: Person[], id: string | undefined, part: ScenePerson['part']): ScenePerson {
  const npc = personWith(
    cast.filter(({ role }) => role === 'npc'),
    id,
  );
  return { name: npc?.name ?? '', part, wants: npc?.wants ?? '' };
}

function sharedParts({ written = {}, plan }: Tracker, cast: Person[], seated: ScenePerson[]) {
  const { summary = '', situation = '', opening = '', failure = '', play = [], others = [] } = written;
  // An only Target or rival with no name says nothing that the clocks do not.
  const isWorthListing = (one: ScenePerson) =>
    one.name || one.patience || seated.filter(({ part }) => part === one.part).length > 1;
  return {
    summary,
    aliases: '',
    situation,
    opening,
    'success-rate': plan?.success === undefined ? undefined : Math.round(plan.success * 1000) / 10,
    people: [...seated, ...others.map((id) => personOf(cast, id, 'other'))].filter(isWorthListing),
    play,
    failure,
  };
}

function negotiationOf(tracker: NegotiationTracker, cast: Person[]): NegotiationScene {
  const { scene, seats, written = {} } = tracker;
  const clocks = {
    patience: scene.targets[0]?.patience.size ?? 1,
    persuasion: scene.persuasion?.size,
    rival: scene.rivals[0]?.persuasion.size,
    timer: scene.timer?.size,
    why: written.why ?? '',
  };
  const unless = (usual: number | undefined, size: number) => (size === usual ? undefined : size);
  const seated = [
    ...scene.targets.map(({ id, patience }) => ({
      ...personOf(cast, seats[id], 'target'),
      patience: unless(clocks.patience, patience.size),
    })),
    ...scene.rivals.map(({ id, patience, persuasion }) => ({
      ...personOf(cast, seats[id], 'rival'),
      patience: patience?.size,
      persuasion: unless(clocks.rival, persuasion.size),
    })),
  ];
  return {
    game: 'negotiation',
    title: tracker.name,
    stakes: tracker.stakes,
    ...sharedParts(tracker, cast, seated),
    clocks,
    terms: tracker.prepared,
    rival: (clocks.rival && written.rival) || {},
    timer: (clocks.timer && written.timer) || {},
  };
}

/** Its clock is the one that its lines were written for, even if play has set that aside. */
function influenceOf(tracker: AttemptTracker, cast: Person[]): InfluenceScene {
  const { attempt, roll, written = {} } = tracker;
  const { approach, weight } =
    attempt.setAside && attempt.setAside.approach === written.ticksFor ? attempt.setAside : attempt;
  return {
    game: 'influence',
    title: written.title ?? '',
    stakes: tracker.outcome,
    ...sharedParts(tracker, cast, [personOf(cast, tracker.seats[TARGET], 'target')]),
    clock: { approach, weight, why: written.why ?? '' },
    roll: { ...roll, action: counterpart(roll.action, approach), why: written.rollWhy ?? '' },
    ticks: written.ticks ?? {},
    days: written.days ?? {},
  };
}

/** Its cues have the keys that the tracker has them under. */
export const sceneOf = (tracker: Tracker, cast: Person[]): WrittenScene =>
  tracker.kind === 'negotiation' ? negotiationOf(tracker, cast) : influenceOf(tracker, cast);

/** As a GM would type it: with a bare number wherever a cue was written for the clock's present size. */
export function sceneToShare(tracker: Tracker, cast: Person[]): WrittenScene {
  const whole = sceneOf(tracker, cast);
  const scene = { ...whole, play: whole.play.filter(({ tip }) => tip.trim()) };
  if (scene.game === 'influence')
    return { ...scene, ticks: unpinned(scene.ticks, Math.max(1, segmentsOf(scene))) };
  const { persuasion, rival, timer } = scene.clocks;
  return {
    ...scene,
    terms: unpinned(scene.terms, persuasion),
    rival: unpinned(scene.rival, rival),
    timer: unpinned(scene.timer, timer),
  };
}
