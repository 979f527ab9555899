import { isFull, type Clock } from '../clock.ts';
import { cite, type Answer } from '../outcome.ts';
import { capitalise, count } from '../words.ts';
import { contenderName, type Scene } from './scene.ts';

export interface Comparison {
  /** The index of the clock with the most sections filled. Null when the best are level. */
  leader: number | null;
  /** Sections ahead of the next best. */
  margin: number;
  summary: string;
}

export function compareClocks(sides: { name: string; clock: Clock }[]): Answer<Comparison> {
  const [first, second] = [...sides].sort((a, b) => b.clock.filled - a.clock.filled);
  if (!first || !second) throw new RangeError('A comparison needs at least two clocks.');
  const margin = first.clock.filled - second.clock.filled;
  const summary = margin
    ? `${capitalise(first.name)} leads by ${count(margin, 'section')}`
    : `Level at ${count(first.clock.filled, 'section')} each`;

  const uneven = sides.some(({ clock }) => clock.size !== first.clock.size);
  const says = margin
    ? 'The GM should weigh that lead in the Resolution.'
    : 'There is no tiebreak, so the GM decides.';
  const weighed = cite(
    `${says}${uneven ? ' Sections filled count, not fractions.' : ''}`,
    'negotiation/comparing-clocks',
    ...(uneven || !margin ? (['tied-clocks'] as const) : []),
  );
  const resolved = sides
    .filter(({ clock }) => isFull(clock))
    .map(({ name }) =>
      cite(
        `The clock of ${name} is full, and a full Persuasion Clock resolves the Negotiation.`,
        'negotiation/fully-persuaded',
      ),
    );
  return { leader: margin ? sides.indexOf(first) : null, margin, summary, because: [weighed, ...resolved] };
}

/** Compares a scene's Persuasion Clocks, the Party's first. Null with fewer than two. */
export function compareRivals(scene: Scene): Answer<Comparison> | null {
  const party = scene.persuasion ? [{ name: contenderName(scene, 'party'), clock: scene.persuasion }] : [];
  const sides = [
    ...party,
    ...scene.rivals.map((rival, index) => ({ name: contenderName(scene, index), clock: rival.persuasion })),
  ];
  if (sides.length < 2) return null;
  const comparison = compareClocks(sides);
  // The scene knows which full clock counts, so only the weighing is cited.
  return {
    ...comparison,
    because: comparison.because
      .slice(0, 1)
      .map((rule) => ({ ...rule, says: `${comparison.summary}. ${rule.says}` })),
  };
}
