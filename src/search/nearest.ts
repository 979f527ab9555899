import distance from 'damerau-levenshtein';

const LONGEST_ADDRESS = 120;
const CLOSE_ENOUGH = 0.55;

function likeness(asked: string, slug: string): number {
  const cutOff = asked.length > 1 && slug.startsWith(asked);
  const partOf = asked.length > 3 && (slug.includes(asked) || asked.includes(slug));
  const { similarity } = distance(asked, slug);
  return Math.max(similarity, cutOff ? 0.8 + similarity / 10 : 0, partOf ? 0.65 + similarity / 10 : 0);
}

/** The rules, or chapters, that a mistyped or cut-off address most likely meant. */
export function nearestRules(address: string, ids: string[]): string[] {
  const path = address
    .slice(0, LONGEST_ADDRESS)
    .toLowerCase()
    .replace(/(\/index)?\.html?\b|--.*/g, '');
  const parts = path
    .split(/[/#]/)
    .map((part) => part.replace(/(%[\da-f]{2}|[^a-z])+/g, '-').replace(/^-|-$/g, ''))
    .filter(Boolean);
  const [first = '', last = first] = [parts[0], parts.at(-1)];
  return ids
    .map((id) => {
      const [game = '', slug = game] = id.split('/');
      const match = likeness(last, slug);
      return { id, score: match < CLOSE_ENOUGH ? 0 : match + likeness(first, game) / 5 };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, 4)
    .map(({ id }) => id);
}
