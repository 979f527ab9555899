import { addPc, type Person } from '@/rules/negotiation/index.ts';
import type { Seat } from '../tracker/seats.ts';
import type { Setting } from '../tracker/setting.ts';
import type { SceneTracker } from './schema.ts';

export const seatsOf = ({ scene: { targets, rivals, pcs } }: SceneTracker): Seat[] => [
  ...[...targets, ...rivals].map(({ id, name }) => ({ id, name, role: 'npc' as const })),
  ...pcs.map(({ id, name }) => ({ id, name, role: 'pc' as const })),
];

export function withName(tracker: SceneTracker, seatId: string, name: string): SceneTracker {
  const rename = <One extends Person>(people: One[]) =>
    people.map((one) => (one.id === seatId ? { ...one, name } : one));
  const { scene } = tracker;
  return {
    ...tracker,
    scene: { ...scene, targets: rename(scene.targets), rivals: rename(scene.rivals), pcs: rename(scene.pcs) },
  };
}

export const withParty = (tracker: SceneTracker, { cast }: Setting['head']) =>
  cast
    .filter(({ role }) => role === 'pc')
    .reduce((joined, { name }) => {
      const scene = addPc(joined.scene);
      return withName({ ...joined, scene }, scene.pcs.at(-1)?.id ?? '', name);
    }, tracker);
