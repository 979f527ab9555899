// What the journal and the printed sheet say of a tracker, beside its clocks, people and log.
import { whenInWords } from '@/lib/terms-in-words.ts';
import { reading } from '@/rules/clock.ts';
import { differences, houseRuleInWords } from '@/rules/house-rules.ts';
import { capitalise } from '@/rules/words.ts';
import { weightLabel, weightLegend } from '@/ui/roll-labels.ts';
import { nameIn } from '../cast/names.ts';
import { personWith, type Person } from '../cast/people.ts';
import type { AttemptTracker } from '../influence/schema.ts';
import { kindOf } from '../model/kinds.ts';
import type { Tracker } from '../model/tracker.ts';
import type { SceneTracker } from '../negotiation/schema.ts';
import { conversationIn, currentOffer } from '../negotiation/terms.ts';
import type { Setting } from '../tracker/setting.ts';

export type Fact = [label: string, text: string];

interface Facts {
  stakes: Fact[];
  /** Lists, by their headings. */
  lists: Record<string, Fact[]>;
}

function sceneFacts(tracker: SceneTracker, cast: Person[]): Facts {
  const offer = currentOffer(tracker, cast);
  return {
    stakes: [
      ['The Party wants', tracker.stakes],
      ...(offer ? [[offer.lead, offer.terms || 'No terms were written'] as Fact] : []),
    ],
    lists: {
      Terms: Object.entries(tracker.prepared).map(([when, terms]) => [
        whenInWords(when, tracker.scene.persuasion?.size),
        terms,
      ]),
      Offers: conversationIn(tracker, cast).map(({ who, terms, fate }) => [
        `${who} (${fate.toLowerCase()})`,
        terms || 'No terms were written',
      ]),
    },
  };
}

function attemptFacts({ outcome, attempt: { approach, weight, setAside } }: AttemptTracker): Facts {
  return {
    stakes: [
      ['Outcome', outcome],
      [weightLegend(approach), weightLabel(approach)(weight)],
      ['Set aside', setAside ? `${capitalise(setAside.approach)} ${reading(setAside.clock)}` : ''],
    ],
    lists: {},
  };
}

export function factsOf(tracker: Tracker, campaign: Setting) {
  const { cast } = campaign.head;
  const { stakes, lists } =
    tracker.kind === 'negotiation' ? sceneFacts(tracker, cast) : attemptFacts(tracker);
  const houseRules = kindOf(tracker).houseRules(tracker);
  const lead: Fact[] = [
    ...stakes,
    ['How it stands', kindOf(tracker).standing(tracker, campaign).standing],
    ...differences(houseRules, {}, tracker.kind).map((id): Fact => [
      'House rule',
      houseRuleInWords(id, houseRules),
    ]),
  ];
  return {
    lead: lead.filter(([, text]) => text.trim()),
    lists: Object.entries(lists).filter(([, facts]) => facts.length),
  };
}

/** Whoever has a seat, with the part that they play. */
export const peopleOf = (tracker: Tracker, cast: Person[]) =>
  kindOf(tracker)
    .seats(tracker)
    .flatMap(({ id }) => {
      const person = personWith(cast, tracker.seats[id]);
      const part = id.split('-')[0] ?? '';
      return person
        ? { ...person, name: nameIn(cast, person.id), part: part === 'pc' ? 'PC' : capitalise(part) }
        : [];
    });
