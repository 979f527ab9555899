// The planner beside a scene, whose own clocks are its sizes. `children` are the fields for the party.
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Result } from '@/lib/result.ts';
import { timeToFill, type Chances, type Setup } from '@/rules/influence/index.ts';
import type { Citation } from '@/rules/outcome.ts';
import { Because } from '@/ui/Because.tsx';
import { Problems } from '@/ui/Problems.tsx';
import { PaceVerdict } from './PaceVerdict.tsx';
import { oddsOf, type Plan, type Sizes } from './plan.ts';
import { betterSizes } from './sizes.ts';
import { OfferedSizes, Verdict } from './Verdict.tsx';
import './scene-odds.css';

interface CardProps {
  children?: ComponentChildren;
  answer: ComponentChildren;
  because?: Citation[];
  offer?: ComponentChildren;
}

/** Unlike a rule's result, it is printed, and is there without JavaScript. */
const Card = ({ children, answer, because = [], offer }: CardProps) => (
  <div
    class="scene-odds"
    role="group"
    aria-label="The odds"
    data-rulings={because.flatMap(({ rulings }) => rulings).join(' ')}
  >
    <div class="fields live">{children}</div>
    <div class="outcome">
      <div role="status">{answer}</div>
      <Because citations={because.filter(({ houseRules }) => houseRules)} />
      {offer}
    </div>
  </div>
);

interface NegotiationProps {
  plan: Result<Plan>;
  aside?: string;
  /** Without it, no sizes are offered. */
  onSizes?: (sizes: Sizes) => void;
  children?: ComponentChildren;
}

export function NegotiationOdds({ plan, aside, onSizes, children }: NegotiationProps) {
  const found = useMemo(() => {
    const odds = plan.ok && oddsOf(plan.value);
    return plan.ok && odds ? { odds, better: betterSizes(plan.value, odds) } : null;
  }, [JSON.stringify(plan)]);
  return (
    <Card
      answer={
        plan.ok ? (
          found && <Verdict plan={plan.value} odds={found.odds} aside={aside} />
        ) : (
          <Problems problems={plan.problems} />
        )
      }
      because={found?.odds.because}
      offer={onSizes && found?.better && <OfferedSizes {...found.better} onTake={onSizes} />}
    >
      {children}
    </Card>
  );
}

interface InfluenceProps {
  setup: Setup;
  chances: Result<Chances>;
  aside?: string;
  children?: ComponentChildren;
}

export function InfluenceOdds({ setup, chances, aside, children }: InfluenceProps) {
  const time = useMemo(
    () => chances.ok && timeToFill(setup, chances.value),
    [JSON.stringify([setup, chances])],
  );
  if (!chances.ok || !time)
    return <Card answer={<Problems problems={chances.ok ? [] : chances.problems} />}>{children}</Card>;
  if (!time.allowed) return <Card answer={<Because citations={[time.because]} />}>{children}</Card>;
  return (
    <Card answer={<PaceVerdict {...time.state} {...chances.value} aside={aside} />} because={time.because}>
      {children}
    </Card>
  );
}
