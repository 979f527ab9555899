// What the journal and the printed sheet say of a tracker's play, beside its scene.
import { reading } from '@/rules/clock.ts';
import { playableAside } from '@/rules/influence/index.ts';
import { capitalise } from '@/rules/words.ts';
import { type Tracker } from '../model/kinds.ts';
import { standingOf } from '../model/endings.ts';
import { callIn } from '../tracker/log.ts';
import { currentOffer } from '../negotiation/model/terms.ts';
import type { Setting } from '../tracker/setting.ts';

export type Fact = [label: string, text: string];

export function factsOfPlay(tracker: Tracker, campaign: Setting): Fact[] {
  const offer =
    tracker.kind === 'negotiation' && !callIn(tracker) && currentOffer(tracker, campaign.head.cast);
  // A set-aside clock with no ticks is not listed, because the GM may only have tried that approach.
  const aside = tracker.kind === 'influence' && playableAside(tracker.attempt);
  const facts: (Fact | false | null)[] = [
    ['How it stands', standingOf(tracker, campaign).standing],
    offer && [offer.lead, offer.terms || 'No terms were written'],
    aside && aside.clock.filled > 0 && ['Set aside', `${capitalise(aside.approach)} ${reading(aside.clock)}`],
  ];
  return facts.filter((fact) => !!fact);
}
