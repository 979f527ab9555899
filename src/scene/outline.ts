// The parts of a scene, in the words that its page, its sheet and the journal all use.
import type { Sizes } from '@/planner/plan.ts';
import { segmentsFor, setUpRoll, STANDARD_ACTION } from '@/rules/influence/index.ts';
import { expectAllowed } from '@/rules/outcome.ts';
import { capitalise, count } from '@/rules/words.ts';
import { LAST_OFFER, pinned, placed, type Cue, type Cues } from './cues.ts';
import type { InfluenceScene, NegotiationScene, ScenePerson, WrittenScene } from './schema.ts';

export const STAKES = { negotiation: 'What the Party wants', influence: 'What the Target should do' };

export const ROLES: Record<ScenePerson['part'], string> = {
  target: 'the Target',
  rival: 'the rival',
  other: '',
};

export type CueListId = 'terms' | 'rival' | 'timer' | 'ticks' | 'days';

export interface CueList {
  id: CueListId;
  heading: string;
  cues: Cues;
  /** The size of its clock, if it has one. */
  size?: number;
}

export const segmentsOf = ({ clock }: InfluenceScene) => segmentsFor(clock.approach, clock.weight);

export const rollOf = ({ clock, roll }: InfluenceScene) =>
  expectAllowed(setUpRoll({ ...clock, ...roll, action: roll.action ?? STANDARD_ACTION[clock.approach] }))
    .state;

export function cueListsOf(scene: WrittenScene): CueList[] {
  if (scene.game === 'influence')
    return [
      // With no segments, 1 is the success.
      { id: 'ticks', heading: 'As the clock fills', cues: scene.ticks, size: Math.max(1, segmentsOf(scene)) },
      { id: 'days', heading: 'As the days pass', cues: scene.days },
    ];
  const { persuasion, rival, timer } = scene.clocks;
  const whose = playing(scene, 'rival').length > 1 ? 'The first rival’s' : 'The rival’s';
  const lists: CueList[] = [
    { id: 'terms', heading: 'The terms', cues: scene.terms, size: persuasion },
    { id: 'rival', heading: `${whose} moves`, cues: scene.rival, size: rival },
    { id: 'timer', heading: 'As time runs out', cues: scene.timer, size: timer },
  ];
  return lists.filter(({ id, size }) => id === 'terms' || size);
}

/** When a cue falls due. */
export function whenInWords({ id, size }: Pick<CueList, 'id' | 'size'>, place: number) {
  if (id === 'days') return place ? `${count(place, 'day')} after the first roll` : 'At the first roll';
  if (!Number.isInteger(place)) return 'Part of the way';
  if (id === 'ticks') return size === 1 && place ? 'On the success' : `At ${count(place, 'tick')}`;
  if (id !== 'terms') return `${capitalise(id)} at ${place} of ${size}`;
  if (!size) return place ? `After ${place} ${place === 1 ? 'success' : 'successes'}` : 'Opening terms';
  return place ? `With ${place} of ${size} filled` : 'With nothing filled';
}

export const LAST_OFFER_IN_WORDS = 'Last offer, when Patience is full';

/** On a smaller clock, terms can come to share a place. The best of them are then the ones earned. */
export const whenOf = (list: CueList, { place }: Cue, next: Cue | undefined) =>
  whenInWords(list, place) +
  (list.id === 'terms' && next?.place === place ? ', but outdone at this size' : '');

export const linesOf = (list: CueList) => [
  ...placed(list.cues, list.size).map((cue, index, all) => ({
    key: cue.key,
    when: whenOf(list, cue, all[index + 1]),
    text: cue.text,
  })),
  ...(LAST_OFFER in list.cues
    ? [{ key: LAST_OFFER, when: LAST_OFFER_IN_WORDS, text: list.cues[LAST_OFFER] ?? '' }]
    : []),
];

export interface SceneClock {
  name: string;
  size: number;
  role: 'patience' | 'persuasion' | 'rival' | 'timer' | 'influence';
}

/** The clocks as a scene starts with them. */
export function clocksIn(scene: WrittenScene): SceneClock[] {
  if (scene.game === 'influence')
    return [{ name: capitalise(scene.clock.approach), size: segmentsOf(scene), role: 'influence' }];
  const { patience, persuasion, rival, timer } = scene.clocks;
  const [targets, rivals] = [playing(scene, 'target'), playing(scene, 'rival')];
  const clocks: (Omit<SceneClock, 'size'> & { size?: number })[] = [
    ...targets.map((one) => ({
      name: targets.length > 1 ? `Patience of ${one.name || 'a Target'}` : 'Patience',
      size: one.patience ?? patience,
      role: 'patience' as const,
    })),
    { name: 'Persuasion', size: persuasion, role: 'persuasion' },
    ...rivals.flatMap((one) => [
      {
        name: rivals.length > 1 ? one.name || 'A rival' : 'Rival',
        size: one.persuasion ?? rival,
        role: 'rival' as const,
      },
      { name: 'Rival’s Patience', size: one.patience, role: 'patience' as const },
    ]),
    { name: 'Timer', size: timer, role: 'timer' },
  ];
  return clocks.filter((clock): clock is SceneClock => !!clock.size);
}

/** Whoever has that part. A scene always has a Target, and a rival if it has their clock, even if it names neither. */
export function playing(scene: WrittenScene, part: 'target' | 'rival'): ScenePerson[] {
  const named = scene.people.filter((one) => one.part === part);
  const isNeeded = part === 'target' || (scene.game === 'negotiation' && scene.clocks.rival);
  return named.length || !isNeeded ? named : [{ name: '', part, wants: '' }];
}

/** Null where the planner's model does not reach: it has one Patience Clock, and at most one rival, who races the Party. */
export function plannableSizes(scene: NegotiationScene): Sizes | null {
  const [patience, ...others] = clocksIn(scene).filter(({ role }) => role === 'patience');
  const [rival, ...rivals] = clocksIn(scene).filter(({ role }) => role === 'rival');
  const { persuasion } = scene.clocks;
  if (!patience || others.length || rivals.length || (rival && !persuasion)) return null;
  return { patience: patience.size, persuasion, rival: rival?.size };
}

/** The scene with other sizes for the clocks that it has. Its cues keep their place. */
export const resized = (
  scene: NegotiationScene,
  { patience, persuasion, rival }: Sizes,
): NegotiationScene => ({
  ...scene,
  clocks: {
    ...scene.clocks,
    patience,
    persuasion: scene.clocks.persuasion && (persuasion ?? scene.clocks.persuasion),
    rival: scene.clocks.rival && (rival || scene.clocks.rival),
  },
  people: scene.people.map(({ name, part, wants }) => ({ name, part, wants })),
  terms: pinned(scene.terms, scene.clocks.persuasion),
  rival: pinned(scene.rival, scene.clocks.rival),
});
