import type { Roll } from '@/lib/inputs/negotiation.ts';
import { inExactPercent } from '@/planner/chance.ts';
import { flawOf, oddsOf } from '@/planner/plan.ts';
import { leadOf } from '@/planner/words.ts';
import { isFull } from '@/rules/clock.ts';
import { purposesFor, status, type Check, type Scene } from '@/rules/negotiation/index.ts';
import { capitalise } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { Choice } from '@/ui/Choice.tsx';
import { RollButtons } from '@/ui/RollButtons.tsx';
import { ResultPreview } from '../ui/controls/ResultPreview.tsx';
import { sendMove } from '../ui/state/taps.ts';
import { Ending, headlineOf } from './Ending.tsx';
import { isPrepared } from './kind.ts';
import { outcomeOf } from './moves.ts';
import { planOf } from './plan.ts';
import {
  aimId,
  aimInWords,
  everyoneIn,
  isTalking,
  listenersIn,
  rollerNote,
  targetName,
  type Roller,
} from './rollers.ts';
import { USUAL_CHECK, type SceneTracker } from './schema.ts';
import { endingInWords, movedBetween, movedInWords } from './words.ts';

function oddsInBrief(tracker: SceneTracker) {
  const plan = planOf(tracker);
  if (!plan.ok) return '';
  const { sizes, party } = plan.value;
  const odds = oddsOf(plan.value);
  const flaw = flawOf(sizes, odds);
  if (flaw === 'silent') return tracker.scene.pcs.length ? 'Someone may not get a turn. See the Scene' : '';
  if (flaw) return 'This is lopsided. See the Scene';
  return sizes.persuasion ? `${leadOf(sizes, odds)}, at ${inExactPercent(party.success)} success` : '';
}

export function RoundBar({ tracker, scene }: { tracker: SceneTracker; scene: Scene }) {
  const { pcs, round, timer } = scene;
  const off = !isTalking(scene);
  return (
    <div class="round">
      <p class={status(scene) === 'open' ? 'headline' : 'headline ended'} role="status">
        {(isPrepared(tracker) && oddsInBrief(tracker)) || headlineOf(scene)}
      </p>
      {pcs.length > 0 && (
        <Button
          off={off}
          aria-label={`Next Round, after Round ${round}`}
          onClick={() => sendMove(tracker, 'nextRound')}
        >
          <small>Round {round}</small> Next Round
        </Button>
      )}
      {timer && (
        <span data-role="timer">
          <Button off={off || isFull(timer)} onClick={() => sendMove(tracker, 'tickTimer')}>
            Tick the Timer
          </Button>
        </span>
      )}
    </div>
  );
}

interface Props {
  tracker: SceneTracker;
  /** The tracker's, with its people's names. */
  scene: Scene;
  amounts: Check['amounts'] | null;
  onRolled: () => void;
}

/** Every row is always there, with what is not allowed switched off, so that no roll moves a control. */
export function CheckPanel({ tracker, scene, amounts, onRolled }: Props) {
  const { picks } = tracker;
  const { listeners, target } = listenersIn(scene, picks.target);
  const everyone = new Map(everyoneIn(scene, target).map((one) => [one.id, one]));
  const able = [...everyone.values()].filter(({ actor }) => purposesFor(scene, actor).length);
  const roller = able.find(({ id }) => id === picks.who) ?? able[0];
  const aims = new Map(
    (roller ? purposesFor(scene, roller.actor) : []).map((option) => [aimId(scene, option), option]),
  );
  const [aim = USUAL_CHECK.aim] = aims.has(picks.aim) ? [picks.aim] : aims.keys();
  const planned = roller && amounts && { who: roller.id, aim, target, amounts };

  function previewOf(roll: Roll) {
    const outcome = planned && outcomeOf(scene, { ...planned, roll });
    if (!outcome?.allowed) return <ResultPreview effects={[]} />;
    const moved = movedInWords(movedBetween(scene, outcome.state));
    return (
      <ResultPreview effects={[...(moved.length ? moved : ['No change']), ...endingInWords(outcome.state)]} />
    );
  }

  function enter(roll: Roll) {
    if (planned) sendMove(tracker, 'check', { ...planned, roll });
    onRolled();
  }

  return (
    <>
      <div class="who">
        <Choice
          name="who"
          legend="Who makes the Check?"
          options={[...everyone.keys()]}
          value={roller?.id}
          labelOf={(id) => (everyone.get(id) as Roller).name}
          noteOf={(id) => rollerNote(everyone.get(id) as Roller)}
          isOff={(id) => !able.some((one) => one.id === id)}
          onPick={(who) => sendMove(tracker, 'pick', { who, aim: USUAL_CHECK.aim })}
        />
      </div>
      {scene.targets.length > 1 && (
        <div class="one-row with-legend">
          <Choice
            name="to-whom"
            legend="To whom?"
            options={scene.targets.map(({ id }) => id)}
            value={target}
            labelOf={(id) => capitalise(targetName(scene, id))}
            isOff={(id) => roller?.actor.by === 'target' || !listeners.includes(id)}
            onPick={(picked) => sendMove(tracker, 'pick', { target: picked })}
          />
        </div>
      )}
      <div class="one-row">
        {['both-filled', 'out-of-patience'].includes(status(scene)) ? (
          <Ending tracker={tracker} scene={scene} />
        ) : aims.size > 1 || aim !== USUAL_CHECK.aim ? (
          <Choice
            name="aim"
            legend="To do what?"
            options={[...aims.keys()]}
            value={aim}
            labelOf={(id) => aimInWords(scene, aims.get(id) ?? {})}
            onPick={(picked) => sendMove(tracker, 'pick', { aim: picked })}
          />
        ) : (
          <p class="hint">{roller ? 'How did the Check go?' : 'No more Checks can be made.'}</p>
        )}
      </div>
      <RollButtons off={!planned} onRoll={enter} previewOf={previewOf} />
    </>
  );
}
