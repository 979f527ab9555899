import { describeAction, type Action } from '@/rules/influence/index.ts';
import { capitalise } from '@/rules/words.ts';
import { action } from '@/stores/influence-inputs.ts';
import { pickAction } from '@/stores/influence-picks.ts';
import { read, valueOf } from '@/stores/inputs.ts';
import { Calculator, Result } from '../calculator/Calculator.tsx';
import { useQuery } from '../calculator/use-query.ts';
import { actions } from '../tables/influence.ts';
import { RuleTable } from '../tables/RuleTable.tsx';

export function SocialActions() {
  const query = useQuery();
  const pick = { value: valueOf(query, action), onPick: (row: string) => pickAction(row as Action) };
  return (
    <Calculator label="Social Action" table={<RuleTable table={actions} pick={pick} />}>
      <Result
        rule={actions.rule}
        inputs={{ action }}
        reading={read(query, action)}
        show={(chosen) => ({
          answer: <p class="headline">{capitalise(chosen)}</p>,
          because: describeAction(chosen),
        })}
      />
    </Calculator>
  );
}
