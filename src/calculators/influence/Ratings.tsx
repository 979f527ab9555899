import { challenge, risk } from '@/lib/inputs/influence.ts';
import { read, valueOf, type ChoiceInput } from '@/lib/inputs/input.ts';
import { CHALLENGES, RISKS } from '@/rules/influence/index.ts';
import { Headline } from '@/ui/Headline.tsx';
import { Calculator } from '../shared/Calculator.tsx';
import { PickTable } from './PickTable.tsx';
import { setInput, useQuery } from '../shared/query.ts';
import { ResultPanel } from '../shared/ResultPanel.tsx';
import type { Table } from '../shared/RuleTable.tsx';
import { challenges, risks } from './tables.ts';

interface Props<Id extends string> {
  table: Table;
  input: ChoiceInput<Id>;
  rows: Record<Id, { rating: number }>;
}

/** The picked row is the whole reason for its answer, so no more are given. */
const RatingPicker = <Id extends string>({ table, input, rows }: Props<Id>) => (
  <Calculator
    label={input.label}
    table={
      <PickTable
        table={table}
        rowIn={(query) => valueOf(query, input)}
        onPick={(row) => setInput(input, row)}
      />
    }
  >
    <ResultPanel
      rule={table.rule}
      inputs={{ input }}
      reading={read(useQuery(), input)}
      show={(row) => ({ answer: <Headline>{`${input.label} ${rows[row].rating}`}</Headline>, because: [] })}
    />
  </Calculator>
);

export const ChallengePicker = () => <RatingPicker table={challenges} input={challenge} rows={CHALLENGES} />;
export const RiskPicker = () => <RatingPicker table={risks} input={risk} rows={RISKS} />;
