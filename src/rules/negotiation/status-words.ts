import type { Status } from './scene.ts';

export const STATUS_WORDS: Record<Status, string> = {
  open: 'Still talking',
  persuaded: 'Persuaded',
  'rival-persuaded': 'A rival has won',
  'out-of-patience': 'Out of Patience',
  'both-filled': 'Both clocks filled',
  agreed: 'Agreed',
  'stopped-listening': 'Stopped listening',
  'new-conflict': 'Another Conflict began',
};
