import type { ComponentChild } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { read } from '@/lib/inputs/input.ts';
import { whole } from '@/lib/inputs/numbers.ts';
import type { Citation } from '@/rules/outcome.ts';
import { Because } from '@/ui/Because.tsx';
import { Button } from '@/ui/Button.tsx';
import { ClockFaces, type ClockFaceProps } from './ClockFaces.tsx';
import { Problems } from '@/ui/Problems.tsx';
import { useTranslationGuard } from '@/ui/use-translation-guard.ts';
import { CarryInputs } from './CarryInputs.tsx';
import { stepInput } from './controls.tsx';
import { useQuery } from './query.ts';
import { CopyLink, Reasons } from './Reasons.tsx';
import './calculator.css';
import './walkthrough.css';

export interface Step {
  title: string;
  /** What was rolled, and how it came out. */
  roll?: { made: string; outcome: string };
  clocks: ClockFaceProps[];
  because: Citation[];
}

interface Props {
  /** The module plays these during the build, so the page need not load the transitions. */
  steps: Step[];
  /** The page that a link to a step leads to, and the anchor there. */
  page: string;
  anchor: string;
  /** Each step's story comes from the MDX, in a slot: `step1`, `step2` and so on. */
  [slot: `step${number}`]: ComponentChild;
}

export const rulingsIn = (steps: Step[]) =>
  steps.flatMap(({ because }) => because.flatMap(({ rulings }) => rulings));

const Snapshot = ({ title, roll, clocks, place }: Step & { place: string }) => (
  <figure>
    <figcaption>
      <span class="eyebrow">{place}</span> <b>{title}</b>
    </figcaption>
    <ClockFaces clocks={clocks} />
    <p class="roll">
      {roll?.made ?? 'No roll'} {roll && <b>{roll.outcome}</b>}
    </p>
  </figure>
);

/** An example of play, a step at a time. Without its script, and in print, every step shows. */
export function Walkthrough({ steps, page, anchor, ...stories }: Props) {
  const input = whole('step', 'The step', 1, steps.length, 1);
  const query = useQuery();
  const reading = read(query, input);
  const number = reading.ok ? reading.value : 0;
  const current = steps[number - 1];
  const [showingAll, setShowingAll] = useState(false);
  const list = useRef<HTMLOListElement>(null);

  /** Makes a change, and keeps the step in sight. */
  function change(apply: () => void) {
    apply();
    requestAnimationFrame(() =>
      list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    );
  }

  return (
    <CarryInputs>
      <div
        ref={useTranslationGuard()}
        class="walkthrough"
        id={anchor}
        role="group"
        aria-label="Play it through"
      >
        <div role="status">
          {!reading.ok && <Problems problems={reading.problems} />}
          <ol ref={list} class={current && !showingAll ? 'one-at-a-time' : undefined}>
            {steps.map((each, index) => (
              <li aria-current={each === current ? 'step' : undefined}>
                <Snapshot {...each} place={`Step ${index + 1} of ${steps.length}`} />
                {stories[`step${index + 1}`]}
                {showingAll && <Because citations={each.because} />}
              </li>
            ))}
          </ol>
        </div>
        <div class="live">
          <div class="buttons" hidden={showingAll}>
            <Button off={number === 1} onClick={() => change(() => stepInput(input, -1))}>
              Previous step
            </Button>
            <Button
              kind="primary"
              off={number === steps.length}
              onClick={() => change(() => stepInput(input, 1))}
            >
              Next step
            </Button>
          </div>
          {current && (
            <Reasons because={showingAll ? [] : current.because}>
              <CopyLink to={`${page}?step=${number}#${anchor}`} label="Copy link to this step" />
              <Button kind="quiet" onClick={() => change(() => setShowingAll(!showingAll))}>
                {showingAll ? 'Show one step' : 'Show all steps'}
              </Button>
            </Reasons>
          )}
        </div>
      </div>
    </CarryInputs>
  );
}
