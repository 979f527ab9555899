// A question about a word is a term's name, with nothing around it but words of asking.
import type { Entry, Lexicon } from './lexicon.ts';
import type { Understood } from './understand.ts';
import { conceptOf, isFiller, rootOf, tokenise } from './words.ts';

const rootsOf = (text: string) => new Set(tokenise(text).map(rootOf));

/** These ask for a definition outright. */
const DEFINING = rootsOf(
  'mean meant define definition def defn glossary stand short abbreviation acronym refer',
);

/** These are as well answered by the rule that defines the term. */
const ASKING = rootsOf('what who wtf wth explain explanation describe clarify understand confused eli5 huh');

/** These can stand in such a question, and add nothing to it. */
const PADDING =
  rootsOf(`word term phrase name concept idea game book site context sense system negotiation influence freedom fantasies
  not no know sure clue unclear lost new never heard hear see seeing saw read keep say said call use mention talk tell give need want help remind
  quick question simple simply plain english briefly again else heck hell earth world exact precisely count when like look up lookup one line have`);

/** "Player Character (PC)" goes by either name, "Outcome of a roll" by its noun, and a clock by its first word. */
const namesOf = ({ title, game, names = [] }: Entry) =>
  [...title.split(/[()]/), title.replace(/ (of .*|clock)$/i, ''), ...names]
    .map(tokenise)
    .filter((name) => name.length && name.join() !== game);

/** What is left of `words` without `name`, if they hold it. Spaces and hyphens within it make no difference. */
function around(words: string[], name: string[], keyOf: (word: string) => string) {
  const wanted = [name.map(keyOf).join(' '), keyOf(name.join(''))];
  for (const length of [name.length + 1, name.length, 1])
    for (let at = 0; at + length <= words.length; at++) {
      const run = words.slice(at, at + length);
      if (wanted.includes(run.map(keyOf).join(' ')) || wanted.includes(keyOf(run.join(''))))
        return words.toSpliced(at, length);
    }
  return null;
}

const isAsking = (word: string) =>
  isFiller(word) || [DEFINING, ASKING, PADDING].some((roots) => roots.has(rootOf(word)));

/** The terms that `words` ask about, with the words around each. */
function termsIn(entries: Entry[], words: string[], keyOf: (word: string) => string) {
  const found = [...entries.entries()].flatMap(([place, entry]) =>
    (entry.kind === 'term' ? namesOf(entry) : []).flatMap((name) => {
      const rest = around(words, name, keyOf);
      const isWhole = !/ clock$/i.test(entry.title) || name.length > 1;
      return rest?.every(isAsking)
        ? {
            place,
            entry,
            rest,
            closeness: 2 * Number(isWhole) + Number(words.join(' ').includes(name.join(' '))),
          }
        : [];
    }),
  );
  const least = Math.min(...found.map(({ rest }) => rest.length));
  return found.filter(({ rest }) => rest.length === least).sort((a, b) => b.closeness - a.closeness);
}

/**
 * Puts first the definition of the term that a query asks about: the named game's, or else the open one's. Unless the
 * query asks for a definition outright, the term's own rule may stay in front of it.
 */
export function withDefinitions(
  { entries }: Lexicon,
  query: string,
  { words }: Understood,
  ranked: number[],
  openGame?: string,
) {
  const readings = [rootOf, conceptOf].flatMap((keyOf) =>
    [tokenise(query), words].map((read) => termsIn(entries, read, keyOf)),
  );
  const terms = readings.find((found) => found.length) ?? [];
  const rest = terms[0]?.rest ?? [];
  const named = entries.find(({ game }) => rest.includes(game))?.game;
  const isOf =
    (game?: string) =>
    ({ entry }: { entry: Entry }) =>
      entry.game === game;
  const meant = terms.some(isOf(named))
    ? terms.filter(isOf(named))
    : [...terms.filter(isOf(openGame)), ...terms];
  const best = ranked.find((place) => entries[place]?.kind !== 'term');
  const has = (roots: Set<string>) => rest.some((word) => roots.has(rootOf(word)));
  const isRuleEnough =
    !has(DEFINING) &&
    meant.some(
      ({ entry, closeness }) =>
        entry.definedIn === best &&
        (closeness === meant[0]?.closeness || entry.game !== meant[0]?.entry.game),
    );
  // A bare name may be the start of a longer question, so it keeps whichever rule is best for it.
  const isBare =
    !has(DEFINING) && !has(ASKING) && entries[best ?? -1]?.kind === 'rule' && !query.includes('?');
  const leads = meant.length && best !== undefined && (isRuleEnough || isBare) ? [best] : [];
  return { places: [...leads, ...meant.map(({ place }) => place), ...ranked], isDefined: meant.length > 0 };
}
