import { $inputs } from '@/house-rules/in-force.ts';
import { houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { approachIn, rowInputs, weightInput } from '@/lib/inputs/influence.ts';
import { readAll, valueOf } from '@/lib/inputs/input.ts';
import { paceInWords } from '@/planner/pace.ts';
import { clockSize, formatSegments, type Approach, type ClockSize as Size } from '@/rules/influence/index.ts';
import type { Citation } from '@/rules/outcome.ts';
import { capitalise } from '@/rules/words.ts';
import { Pie } from '@/ui/Clock.tsx';
import { Calculator } from '../shared/Calculator.tsx';
import { PickTable } from './PickTable.tsx';
import { Planning } from '../shared/Planning.tsx';
import { useQuery } from '../shared/query.ts';
import { Facts } from '../shared/Reasons.tsx';
import { leadWith, ResultPanel, showOutcome, type Shown } from '../shared/ResultPanel.tsx';
import { LesserEvil } from './LesserEvil.tsx';
import { approachChanges, focusedOn, pick, weightChanges } from './picks.ts';
import { demands, threats } from './tables.ts';

const show = ({ segments, onSuccesses, onCriticals }: Size, because: Citation[]): Shown => ({
  answer: (
    <p class="headline">
      <Pie clock={{ size: segments, filled: 0 }} />
      {capitalise(formatSegments(segments))}
    </p>
  ),
  because: leadWith('influence/expiry', leadWith('influence/cooldown', because)),
  details: (
    <Facts
      facts={{
        'Fastest on plain successes': paceInWords(onSuccesses),
        'Fastest on all criticals': paceInWords(onCriticals),
      }}
    />
  ),
});

function ClockSize({ approach }: { approach: Approach }) {
  const query = useQuery();
  const table = approach === 'persuasion' ? demands : threats;
  const { rule } = table;
  const inputs = rowInputs(approach);
  return (
    <Calculator
      label={`${capitalise(approach)} clock size`}
      table={
        <PickTable
          table={table}
          rowIn={(picks) => valueOf(picks, weightInput(approach))}
          onPick={(row) =>
            pick(rule, [...approachChanges($inputs.get(), approach), ...weightChanges(approach, row)])
          }
        />
      }
      controls={approach === 'coercion' && <LesserEvil rule={rule} />}
    >
      <ResultPanel
        rule={rule}
        inputs={inputs}
        reading={readAll(query, inputs)}
        onward={(picks) => focusedOn(picks, approach)}
        tracker={`new=attempt&approach=${approach}`}
        show={(row) =>
          showOutcome(clockSize({ approach, ...row, houseRules: houseRulesIn(query) }), 'No clock', show)
        }
      />
      <Planning
        rule={rule}
        label="Plan with your players’ chances"
        load={() => import('./Planner.tsx')}
        isMeant={(link) => approachIn(link) === approach}
      >
        {({ Planner }) => <Planner approach={approach} />}
      </Planning>
    </Calculator>
  );
}

export const PersuasionClock = () => <ClockSize approach="persuasion" />;
export const CoercionClock = () => <ClockSize approach="coercion" />;
