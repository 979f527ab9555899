import type { Clock } from '../clock.ts';
import { capitalise } from '../words.ts';
import { nameOf, type Actor, type Contender, type Scene } from './scene.ts';

/** Names one clock of a scene. `patience` counts Targets, and the `rival-` kinds count rivals. */
export type ClockRef =
  | { kind: 'persuasion' | 'timer' }
  | { kind: 'patience' | 'rival-persuasion' | 'rival-patience'; index: number };

export function clockAt(scene: Scene, ref: ClockRef): Clock | null {
  if (!('index' in ref)) return scene[ref.kind];
  if (ref.kind === 'patience') return scene.targets[ref.index]?.patience ?? null;
  return scene.rivals[ref.index]?.[ref.kind === 'rival-patience' ? 'patience' : 'persuasion'] ?? null;
}

export const updateAt = <Item>(list: Item[], index: number, change: Partial<Item>) =>
  list.map((item, at) => (at === index ? { ...item, ...change } : item));

export function withClock(scene: Scene, ref: ClockRef, clock: Clock): Scene {
  if (!('index' in ref)) return { ...scene, [ref.kind]: clock };
  if (ref.kind === 'patience')
    return { ...scene, targets: updateAt(scene.targets, ref.index, { patience: clock }) };
  return {
    ...scene,
    rivals: updateAt(
      scene.rivals,
      ref.index,
      ref.kind === 'rival-patience' ? { patience: clock } : { persuasion: clock },
    ),
  };
}

export function clockName(scene: Scene, ref: ClockRef): string {
  if (!('index' in ref)) return capitalise(ref.kind);
  if (ref.kind === 'patience')
    return scene.targets.length > 1
      ? `Patience of ${nameOf(scene, { by: 'target', target: ref.index })}`
      : 'Patience';
  return `${ref.kind === 'rival-patience' ? 'Patience with' : 'Persuasion by'} ${nameOf(scene, { by: 'rival', rival: ref.index })}`;
}

export const persuasionOf = (who: Contender): ClockRef =>
  who === 'party' ? { kind: 'persuasion' } : { kind: 'rival-persuasion', index: who };

/** The Patience Clock that this side uses. */
export const patienceOf = (scene: Scene, { by, target = 0, rival = 0 }: Actor): ClockRef =>
  by === 'rival' && scene.rivals[rival]?.patience
    ? { kind: 'rival-patience', index: rival }
    : { kind: 'patience', index: target };

/** A clock's id stays the same for as long as the clock is in the scene. */
export function clockId(scene: Scene, ref: ClockRef): string {
  if (!('index' in ref)) return ref.kind;
  return `${ref.kind}:${(ref.kind === 'patience' ? scene.targets : scene.rivals)[ref.index]?.id}`;
}

/** Every clock in the scene, in the order they are shown. */
export function clocksOf(scene: Scene): { id: string; ref: ClockRef; name: string; clock: Clock }[] {
  const refs: ClockRef[] = [
    ...scene.targets.map((_, index) => ({ kind: 'patience' as const, index })),
    { kind: 'persuasion' },
    ...scene.rivals.flatMap((_, index) => [
      { kind: 'rival-persuasion' as const, index },
      { kind: 'rival-patience' as const, index },
    ]),
    { kind: 'timer' },
  ];
  return refs.flatMap((ref) => {
    const clock = clockAt(scene, ref);
    return clock ? [{ id: clockId(scene, ref), ref, name: clockName(scene, ref), clock }] : [];
  });
}

/** The sections that each clock gained or lost from one state of a scene to a later one, Persuasion first. */
export function clocksMoved(before: Scene, after: Scene) {
  const moved = clocksOf(after).flatMap(({ id, ref, clock }) => {
    const by = clock.filled - (clockAt(before, ref)?.filled ?? 0);
    return by ? [{ id, ref, by, isPatience: ref.kind.endsWith('patience') }] : [];
  });
  return moved.toSorted((a, b) => Number(a.isPatience) - Number(b.isPatience));
}
