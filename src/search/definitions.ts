// A question about a word is a term's name, with nothing around it but words of asking.
import type { Entry, Lexicon } from './lexicon.ts';
import type { Understood } from './understand.ts';
import { conceptOf, isFiller, rootOf, tokenise } from './words.ts';

const rootsOf = (text: string) => new Set(tokenise(text).map(rootOf));

/** Words that ask for a definition outright. */
const DEFINING = rootsOf(
  'mean meant define definition def defn glossary stand short abbreviation acronym refer',
);

/** Words that are as well answered by the rule that defines the term. */
const ASKING = rootsOf(
  'what who wtf wth explain explanation describe clarify understand confused eli5 huh forgot forget forgotten remember recall blanking',
);

/** Words that can stand in such a question, and add nothing to it. */
const PADDING =
  rootsOf(`word term phrase name concept idea game book site context sense system negotiation influence freedom fantasies
  not no know sure clue unclear lost new never heard hear see seeing saw read keep say said call use mention talk tell give need want help remind
  quick question simple simply plain english briefly again else heck hell earth world exact precisely count when like look up lookup one line have get thing supposed sorry here everyone someone people gm player totally completely still kinda honestly
  wait dumb stupid silly newbie noob nod ask something right five`);

/** "Player Character (PC)" goes by either name, "Outcome of a roll" by its noun, and a clock by its first word. */
const namesOf = ({ title, game, names = [] }: Entry) =>
  [...title.split(/[()]/), title.replace(/ (of .*|clock)$/i, ''), ...names]
    .map(tokenise)
    .filter((name) => name.length && name.join() !== game);

const isAsking = (word: string) =>
  isFiller(word) || [DEFINING, ASKING, PADDING].some((roots) => roots.has(rootOf(word)));

type KeyOf = (word: string) => string;

/** Spaces and hyphens within a name make no difference. */
const keysOf = (words: string[], keyOf: KeyOf) => [words.map(keyOf).join(' '), keyOf(words.join(''))];

const indexOf = (entries: Entry[], keyOf: KeyOf) =>
  [...entries.entries()].flatMap(([place, entry]) =>
    (entry.kind === 'term' ? namesOf(entry) : []).map((name) => ({
      place,
      entry,
      name,
      keys: keysOf(name, keyOf),
    })),
  );

/** Every name of every term, by its roots and then by its concepts. */
export const indexTerms = ({ entries }: Lexicon) =>
  [rootOf, conceptOf].map((keyOf) => ({ keyOf, names: indexOf(entries, keyOf) }));

type TermIndex = ReturnType<typeof indexTerms>;

/** In words. */
const LONGEST_NAME = 4;

/** The terms with the longest name that `words` ask about, each with the words around it. */
function termsIn(words: string[], { keyOf, names }: TermIndex[number]) {
  const topics = words.flatMap((word, at) => (isAsking(word) ? [] : at));
  for (let length = Math.min(LONGEST_NAME, words.length); length > 0; length--)
    for (let at = 0; at + length <= words.length; at++) {
      if (topics.some((topic) => topic < at || topic >= at + length)) continue;
      const run = words.slice(at, at + length);
      const asked = keysOf(run, keyOf);
      const found = names.flatMap(({ place, entry, name, keys }) => {
        if (!keys.some((key) => asked.includes(key))) return [];
        const isWhole = !/ clock$/i.test(entry.title) || name.length > 1;
        const closeness = 2 * Number(isWhole) + Number(run.join() === name.join());
        return { place, entry, closeness, rest: words.toSpliced(at, length) };
      });
      if (found.length) return found.sort((a, b) => b.closeness - a.closeness);
    }
  return [];
}

/**
 * Puts first the definition of the term that a query asks about: the named game's, or else the open one's. Unless the
 * query asks for a definition outright, the term's own rule may stay in front of it.
 */
export function withDefinitions(
  { entries }: Lexicon,
  index: TermIndex,
  query: string,
  { words }: Understood,
  ranked: number[],
  openGame?: string,
) {
  const readings = index.flatMap((keyed) => [tokenise(query), words].map((read) => termsIn(read, keyed)));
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
