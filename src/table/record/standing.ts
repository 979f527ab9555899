// What the journal and the printed sheet say of a tracker's play, beside its scene.
import { reading } from '@/rules/clock.ts';
import { playableAside } from '@/rules/influence/index.ts';
import { capitalise } from '@/rules/words.ts';
import { kindOf, type Tracker } from '../model/kinds.ts';
import { currentOffer } from '../negotiation/model/terms.ts';
import type { Setting } from '../tracker/setting.ts';

export type Fact = [label: string, text: string];

export function standingOf(tracker: Tracker, campaign: Setting): Fact[] {
  const offer = tracker.kind === 'negotiation' && currentOffer(tracker, campaign.head.cast);
  // A clock that was only tried has no ticks.
  const aside = tracker.kind === 'influence' && playableAside(tracker.attempt);
  const facts: (Fact | false | null)[] = [
    ['How it stands', kindOf(tracker).standing(tracker, campaign).standing],
    offer && [offer.lead, offer.terms || 'No terms were written'],
    aside && aside.clock.filled > 0 && ['Set aside', `${capitalise(aside.approach)} ${reading(aside.clock)}`],
  ];
  return facts.filter((fact) => !!fact);
}
