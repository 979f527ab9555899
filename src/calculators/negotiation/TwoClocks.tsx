import { PATIENCE_SIZE, PERSUASION_SIZE } from '@/rules/negotiation/index.ts';
import { ClockPicture } from '../shared/ClockPicture.tsx';

const clocks = [
  {
    clock: { size: PATIENCE_SIZE, filled: 1 },
    against: true,
    name: 'Patience',
    means: 'Full: they have had enough',
  },
  {
    clock: { size: PERSUASION_SIZE, filled: 2 },
    name: 'Persuasion, if used',
    means: 'Full: they are convinced',
  },
];

/** For the player's card: the race between the clocks. */
export const TwoClocks = () => <ClockPicture clocks={clocks} />;
