/** What the reader has said of their party, in either game. It goes with them to the ready scenes, and to the table. */
export const PARTY_NAMES = [
  'pcs',
  'success-rate',
  'strong-rate',
  'weak-rate',
  'rival-success-rate',
  'critical-rate',
];
