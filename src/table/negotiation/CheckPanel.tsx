import { useStore } from '@nanostores/preact';
import type { Roll } from '@/lib/inputs/negotiation.ts';
import { isFull } from '@/rules/clock.ts';
import { check, purposesFor, type Negotiation } from '@/rules/negotiation/index.ts';
import { Button } from '@/ui/Button.tsx';
import { Choice } from '@/ui/Choice.tsx';
import { RollButtons } from '@/ui/RollButtons.tsx';
import { EndTheScene } from '../controls/EndTheScene.tsx';
import { ResultPreview } from '../controls/ResultPreview.tsx';
import { sendMove } from '../state/taps.ts';
import { $amounts, resetAmounts } from './Amounts.tsx';
import { checkOf } from './model/moves.ts';
import {
  aimId,
  aimInWords,
  everyoneIn,
  listenersIn,
  rollerNote,
  shortNamesIn,
  type Roller,
} from './model/rollers.ts';
import { USUAL_CHECK, type NegotiationTracker } from './model/schema.ts';
import { endingInWords, movedBetween, movedInWords } from './model/words.ts';

interface Props {
  tracker: NegotiationTracker;
  /** The tracker's negotiation, with its people's names filled in. */
  negotiation: Negotiation;
}

const RoundButtons = ({ tracker, negotiation: { pcs, round, timer } }: Props) => (
  <>
    {pcs.length > 0 && (
      <Button
        kind={pcs.every(({ acted }) => acted) && !(timer && isFull(timer)) ? 'primary' : undefined}
        aria-label={`Next Round, after Round ${round}`}
        onClick={() => sendMove(tracker, 'nextRound')}
      >
        Next Round
      </Button>
    )}
    {timer && (
      <span data-role="timer">
        {isFull(timer) ? (
          <EndTheScene kind="primary" />
        ) : (
          <Button onClick={() => sendMove(tracker, 'tickTimer')}>Tick the Timer</Button>
        )}
      </span>
    )}
  </>
);

/** Every row is always there, with what is not allowed switched off, so that no roll moves a control. */
export function CheckPanel({ tracker, negotiation }: Props) {
  const amounts = useStore($amounts);
  const names = shortNamesIn(negotiation);
  const { picks } = tracker;
  const { listeners, target } = listenersIn(negotiation, picks.target);
  const everyone = new Map(everyoneIn(negotiation, target).map((one) => [one.id, one]));
  const able = [...everyone.values()].filter(({ actor }) => purposesFor(negotiation, actor).length);
  const roller = able.find(({ id }) => id === picks.who) ?? able[0];
  const aims = new Map(
    (roller ? purposesFor(negotiation, roller.actor) : []).map((option) => [
      aimId(negotiation, option),
      option,
    ]),
  );
  const [aim = USUAL_CHECK.aim] = aims.has(picks.aim) ? [picks.aim] : aims.keys();
  const hasAnyChoice = able.some(({ actor }) => purposesFor(negotiation, actor).length > 1);
  const planned = roller && amounts && { who: roller.id, aim, target, amounts };

  function previewOf(roll: Roll) {
    const made = planned && checkOf(negotiation, { ...planned, roll });
    const outcome = made && check(negotiation, made);
    if (!outcome?.allowed) return <ResultPreview effects={[]} />;
    const counts = !negotiation.persuasion && roll.success && made?.by === 'party' && made.aim === 'fill';
    const moved = [
      ...(counts ? ['+1 success'] : []),
      ...movedInWords(movedBetween(negotiation, outcome.state), (seatId) => names.get(seatId) ?? ''),
    ];
    return (
      <ResultPreview effects={[...(moved.length ? moved : ['No change']), ...endingInWords(outcome.state)]} />
    );
  }

  function enter(roll: Roll) {
    if (planned) sendMove(tracker, 'check', { ...planned, roll });
    resetAmounts();
  }

  if (!roller) return null;
  return (
    <>
      <div class="who">
        <Choice
          name="who"
          legend="Who makes the Check?"
          options={[...everyone.keys()]}
          value={roller.id}
          labelOf={(id) => names.get(id) ?? ''}
          nameOf={(id) => `${everyone.get(id)?.name} ${rollerNote(everyone.get(id) as Roller)}`.trim()}
          noteOf={(id) => (everyone.get(id)?.acted ? '✓' : '')}
          isOff={(id) => !able.some((one) => one.id === id)}
          onPick={(who) => sendMove(tracker, 'pick', { who })}
        />
      </div>
      <div class="aims">
        {negotiation.targets.length > 1 && (
          <Choice
            name="to-whom"
            legend="To whom?"
            options={negotiation.targets.map(({ id }) => id)}
            value={target}
            labelOf={(id) => `To ${names.get(id)}`}
            isOff={(id) => roller.actor.by === 'target' || !listeners.includes(id)}
            onPick={(picked) => sendMove(tracker, 'pick', { target: picked })}
          />
        )}
        {aims.size > 1 ? (
          <Choice
            name="aim"
            legend="To do what?"
            options={[...aims.keys()]}
            value={aim}
            labelOf={(id) => aimInWords(negotiation, aims.get(id) ?? {})}
            onPick={(picked) => sendMove(tracker, 'pick', { aim: picked })}
          />
        ) : (
          // Another roller has a choice of aims here. This text fills that space, so that changing roller moves
          // nothing.
          hasAnyChoice && (
            <p class="only-aim">
              A Check to{' '}
              {aimInWords(negotiation, aims.get(aim) ?? {}).replace(/^./, (first) => first.toLowerCase())}
            </p>
          )
        )}
        <RoundButtons tracker={tracker} negotiation={negotiation} />
      </div>
      <div class={aims.get(aim)?.aim === 'empty' ? 'undermining' : undefined}>
        <RollButtons off={!planned} onRoll={enter} previewOf={previewOf} />
      </div>
    </>
  );
}
