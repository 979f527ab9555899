import { clocksOf, type Scene } from '@/rules/negotiation/index.ts';
import type { ClockFaceProps } from '../shared/ClockFaces.tsx';

export const facesOf = (scene: Scene): ClockFaceProps[] =>
  clocksOf(scene).map(({ ref, name, clock }) => ({ name, clock, against: ref.kind !== 'persuasion' }));
