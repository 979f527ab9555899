import { inExactPercent } from '@/planner/chance.ts';
import { flawOf, oddsOf } from '@/planner/plan.ts';
import { leadOf } from '@/planner/words.ts';
import type { Negotiation } from '@/rules/negotiation/index.ts';
import { clockInWords } from '@/ui/Clock.tsx';
import { RoleClock } from '@/ui/RoleClock.tsx';
import type { PaneProps } from '../controls/screens.ts';
import type { TrackedClock } from '../tracker/public-tracker.ts';
import { isSecret } from '../tracker/seats.ts';
import { $dialog } from '../state/dialog.ts';
import { sendMove } from '../state/taps.ts';
import { endingOf, headlineOf } from './model/ending.ts';
import { isClockHidden } from './model/for-players.ts';
import { isPrepared } from './model/kind.ts';
import { planOf } from './model/plan.ts';
import { isTalking, shortNamesIn } from './model/rollers.ts';
import type { NegotiationTracker } from './model/schema.ts';
import { namedNegotiation } from './model/seats.ts';
import { trackedClocks } from './model/words.ts';
import './negotiation.css';

function shortName(scene: Negotiation, { role, name, owner }: TrackedClock) {
  const whose = shortNamesIn(scene).get(owner ?? '');
  if (role === 'rival') return whose ?? name;
  if (role === 'persuasion') return scene.rivals.length ? 'Party' : name;
  return role === 'patience' && name !== 'Patience' ? `${whose}’s Patience` : name;
}

export function NegotiationClocks({ tracker, campaign }: PaneProps<NegotiationTracker>) {
  const scene = namedNegotiation(tracker, campaign.head.cast);
  return (
    <div class="clocks">
      {trackedClocks(scene).map((tracked) => {
        const { id, owner = '', name } = tracked;
        const veil = isClockHidden(tracker, id)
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
            <RoleClock {...tracked} name={shortName(scene, tracked)} /> {veil && <small>{veil}</small>}
          </button>
        );
      })}
      {!scene.persuasion && isTalking(scene) && (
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
  const { sizes, party } = plan.value;
  const odds = oddsOf(plan.value);
  const flaw = flawOf(sizes, odds);
  if (flaw === 'silent') return tracker.scene.pcs.length ? 'Someone may not get a turn. See the Scene' : '';
  if (flaw) return 'This is lopsided. See the Scene';
  return sizes.persuasion ? `${leadOf(sizes, odds)}, at ${inExactPercent(party.success)} success` : '';
}

export function NegotiationStanding({ tracker, campaign }: PaneProps<NegotiationTracker>) {
  const scene = namedNegotiation(tracker, campaign.head.cast);
  const ending = endingOf(tracker, campaign);
  return (
    <>
      <b data-role={ending?.role}>
        {ending?.headline ?? ((isPrepared(tracker) && oddsInBrief(tracker)) || headlineOf(scene))}
      </b>{' '}
      {scene.pcs.length > 0 && <span>Round {scene.round}</span>}
    </>
  );
}
