// What differs between two copies of a campaign, by name.
import { dequal } from 'dequal/lite';
import { areSameRules } from '@/house-rules/table-rules.ts';
import { nameIn } from '../cast/model/names.ts';
import { withoutScratch } from '../tracker/fields.ts';
import { quotedName, type Campaign } from './campaign.ts';
import { titleInSentence, titleOf } from './kinds.ts';
import { byId } from './patches.ts';

const itemsOf = ({ head: { cast }, trackers }: Campaign) =>
  byId([
    ...trackers.map((tracker) => ({
      id: `tracker ${tracker.id}`,
      name: `“${titleInSentence(titleOf(tracker, cast))}”`,
      contents: withoutScratch(tracker),
    })),
    ...cast.map((person) => ({ id: `person ${person.id}`, name: nameIn(cast, person.id), contents: person })),
  ]);

export function differencesBetween(ours: Campaign, theirs: Campaign) {
  const [here, there] = [itemsOf(ours), itemsOf(theirs)];
  const onlyIn = (one: typeof here, other: typeof here) =>
    [...one.values()].flatMap(({ id, name }) => (other.has(id) ? [] : name));
  const changed = [...there.values()].flatMap(({ id, name, contents }) => {
    const own = here.get(id);
    if (!own || dequal(own.contents, contents)) return [];
    return own.name === name ? name : `${name} (here ${own.name})`;
  });
  return {
    onlyThere: onlyIn(there, here),
    onlyHere: onlyIn(here, there),
    changed: [
      ...changed,
      ...(ours.head.now === theirs.head.now ? [] : ['game time']),
      ...(areSameRules(ours.head, theirs.head) ? [] : ['house rules']),
      ...(ours.head.name === theirs.head.name ? [] : [`its name (here ${quotedName(ours.head)})`]),
    ],
  };
}
