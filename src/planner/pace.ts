// How long an Influence clock takes to fill, in the one way that the site words it.
import { formatDuration, type Pace } from '@/rules/influence/index.ts';
import { count } from '@/rules/words.ts';

export const paceInWords = ({ actions, minutes }: Pace) =>
  `${count(actions, 'roll')}${minutes ? ` over ${formatDuration(minutes)}` : ''}`;
