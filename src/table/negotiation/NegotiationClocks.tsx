import { FromHere } from '../controls/FromHere.tsx';
import { planFromHere } from './model/position.ts';
import { flawOf, oddsOf } from '@/planner/plan.ts';
import { fromHereInWords, leadOf } from '@/planner/words.ts';
import type { Negotiation } from '@/rules/negotiation/index.ts';
import { clockInWords } from '@/ui/Clock.tsx';
import { RoleClock } from '@/ui/RoleClock.tsx';
import type { PaneProps } from '../controls/screens.ts';
import type { TrackedClock } from '../tracker/public-tracker.ts';
import { isClockHidden, isSecret } from '../tracker/hiding.ts';
import { endingOf } from '../model/endings.ts';
import { $dialog } from '../state/dialog.ts';
import { sendMove } from '../state/taps.ts';
import { headlineOf } from './model/ending.ts';
import { isPrepared } from './model/kind.ts';
import { planOf } from './model/scene.ts';
import { shortNamesIn } from './model/rollers.ts';
import type { NegotiationTracker } from './model/schema.ts';
import { namedNegotiation } from './model/seats.ts';
import { successesIn } from './model/terms.ts';
import { trackedClocks } from './model/words.ts';
import './negotiation.css';

function shortName(negotiation: Negotiation, { role, name, owner }: TrackedClock) {
  const whose = shortNamesIn(negotiation).get(owner ?? '');
  if (role === 'rival') return whose ?? name;
  if (role === 'persuasion') return negotiation.rivals.length ? 'Party' : name;
  return role === 'patience' && name !== 'Patience' ? `${whose}’s Patience` : name;
}

export function NegotiationClocks({ tracker, campaign }: PaneProps<NegotiationTracker>) {
  const negotiation = namedNegotiation(tracker, campaign.head.cast);
  const successes = negotiation.persuasion ? 0 : successesIn(tracker);
  return (
    <div class="clocks">
      {trackedClocks(negotiation).map((tracked) => {
        const { id, owner = '', name } = tracked;
        const veil = isClockHidden(tracker, tracked)
          ? isSecret(tracker, owner)
            ? 'Secret'
            : 'Numbers hidden'
          : '';
        return (
          <button
            key={id}
            type="button"
            class="clock-button"
            aria-haspopup="dialog"
            aria-label={`${name} ${clockInWords(tracked)} ${veil}`.trim()}
            onClick={() => $dialog.set({ name: 'clock', clockId: id })}
          >
            <RoleClock {...tracked} name={shortName(negotiation, tracked)} /> {veil && <small>{veil}</small>}
          </button>
        );
      })}
      {!negotiation.persuasion && (
        <p key="successes" class="successes" data-role="persuasion">
          <b>{successes}</b> {successes === 1 ? 'success' : 'successes'}
        </p>
      )}
      {!negotiation.persuasion && !endingOf(tracker, campaign) && (
        <button
          key="vacant"
          type="button"
          class="clock-button vacant"
          onClick={() => sendMove(tracker, 'addPersuasion')}
        >
          Add a Persuasion Clock
        </button>
      )}
    </div>
  );
}

function oddsInBrief(tracker: NegotiationTracker) {
  const plan = planOf(tracker);
  if (!plan.ok) return '';
  const { sizes } = plan.value;
  const odds = oddsOf(plan.value);
  const flaw = flawOf(sizes, odds);
  if (flaw === 'silent')
    return tracker.negotiation.pcs.length ? 'Someone may not get a turn. See the Scene' : '';
  if (flaw) return 'This is lopsided. Scene has better sizes';
  return sizes.persuasion ? leadOf(sizes, odds) : '';
}

export function NegotiationStanding({ tracker, campaign }: PaneProps<NegotiationTracker>) {
  const negotiation = namedNegotiation(tracker, campaign.head.cast);
  const ending = endingOf(tracker, campaign);
  const [plan, hasTimer] = [!ending && planFromHere(tracker), !!negotiation.timer];
  return (
    <>
      <b data-role={ending?.role}>
        {ending?.headline ?? ((isPrepared(tracker) && oddsInBrief(tracker)) || headlineOf(negotiation))}
      </b>{' '}
      {negotiation.pcs.length > 0 && <span>Round {negotiation.round}</span>}{' '}
      {plan && (
        <FromHere
          given={[plan, hasTimer]}
          work={() => fromHereInWords(plan) + (hasTimer ? ', Timer left out' : '')}
        />
      )}
    </>
  );
}
