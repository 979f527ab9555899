// The terms that the GM has prepared, and the offers that have been made.
import { makerOf, nameOf, pendingOffer, status } from '@/rules/negotiation/index.ts';
import { capitalise } from '@/rules/words.ts';
import { LAST_OFFER, placed } from '@/scene/cues.ts';
import type { Person } from '../cast/people.ts';
import { seatNamer } from '../tracker/seats.ts';
import { offerToShow, sidesOf, targetName } from './rollers.ts';
import type { SceneTracker } from './schema.ts';
import { namedScene, PARTY, seatsOf } from './seats.ts';

/** With no Persuasion Clock, terms count these. */
const successesIn = ({ log }: SceneTracker) =>
  log.filter(
    ({ event }) =>
      event.type === 'check' &&
      event.aim === 'fill' &&
      !/^(rival|target)/.test(event.by) &&
      event.result.endsWith('success'),
  ).length;

/** The prepared terms that the scene has reached: the last offer, or else the best for the sections filled. */
export function earnedTerms(tracker: SceneTracker) {
  const { scene, prepared } = tracker;
  const last = status(scene) === 'out-of-patience' && prepared[LAST_OFFER];
  if (last) return { when: LAST_OFFER, terms: last };
  const reached = scene.persuasion?.filled ?? successesIn(tracker);
  const best = placed(prepared, scene.persuasion?.size).findLast(({ place }) => place <= reached);
  return best ? { when: best.key, terms: best.text } : null;
}

export interface OfferLine {
  who: string;
  terms: string;
  fate: string;
}

/** Every offer in the log, and what became of it. */
export function conversationIn(tracker: SceneTracker, cast: Person[]): OfferLine[] {
  const lines: OfferLine[] = [];
  let open: OfferLine | undefined;
  for (const { event, people } of tracker.log) {
    if (event.type !== 'offer' && event.type !== 'answer') continue;
    const name = (seatId: string) =>
      seatId === PARTY ? 'the Party' : seatNamer(tracker, seatsOf(tracker.scene), cast, people)(seatId);
    const line = {
      who: capitalise(name(event.by)) + (event.to ? ` to ${name(event.to)}` : ''),
      terms: event.terms.trim(),
      fate: 'Not answered',
    };
    if (open && event.type === 'offer') open.fate = event.isCounter ? 'Countered' : 'Replaced';
    // An offer that an older format logged is first heard of when it is answered.
    if (!open || event.type === 'offer') lines.push((open = line));
    if (event.type === 'offer') continue;
    open.fate = event.isAccepted ? 'Accepted' : 'Turned down';
    open = undefined;
  }
  if (open && pendingOffer(tracker.scene)) open.fate = 'Stands';
  return lines;
}

/** The offer that stands, or that was agreed, and whose it is. */
export function currentOffer(tracker: SceneTracker, cast: Person[]) {
  const scene = namedScene(tracker, cast);
  const shown = offerToShow(scene);
  if (!shown) return null;
  const { offer, lead, terms } = shown;
  const { to } = sidesOf(scene, offer);
  const from = nameOf(scene, makerOf(scene, offer)) + (to ? ` to ${targetName(scene, to)}` : '');
  return { lead: `${lead} ${from}`, terms };
}
