import { action } from '@/lib/inputs/influence.ts';
import { read, valueOf } from '@/lib/inputs/input.ts';
import { citeSecondAbility, type Action } from '@/rules/influence/index.ts';
import { Headline } from '@/ui/Headline.tsx';
import { Calculator } from '../shared/Calculator.tsx';
import { PickTable } from './PickTable.tsx';
import { useQuery } from '../shared/query.ts';
import { ResultPanel } from '../shared/ResultPanel.tsx';
import { pickAction } from './picks.ts';
import { actions } from './tables.ts';

export const SocialActions = () => (
  <Calculator
    label="Social Action"
    table={
      <PickTable
        table={actions}
        rowIn={(query) => valueOf(query, action)}
        onPick={(row) => pickAction(row as Action)}
      />
    }
  >
    <ResultPanel
      rule={actions.rule}
      inputs={{ action }}
      reading={read(useQuery(), action)}
      show={(chosen) => ({
        answer: <Headline>Roll to {chosen}</Headline>,
        because: [citeSecondAbility(chosen)],
      })}
    />
  </Calculator>
);
