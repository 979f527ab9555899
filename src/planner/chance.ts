/** Rounding never turns a possibility into 0%, or a doubt into 100%. */
function percent(chance: number, decimals: number) {
  const [rounded, least] = [+(chance * 100).toFixed(decimals), 1 / 10 ** decimals];
  if (rounded === 0 && chance > 0) return `under ${least}%`;
  return rounded === 100 && chance < 1 ? `over ${100 - least}%` : `${rounded}%`;
}

/** Odds rest on a guess, so a sentence gives them as a whole per cent. */
export const inPercent = (chance: number) => percent(chance, 0);

/** For the table of odds, and for a chance as the GM typed it. */
export const inExactPercent = (chance: number) => percent(chance, 2);
