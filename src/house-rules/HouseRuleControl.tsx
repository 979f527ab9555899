import { defaultOf, switchOf, type HouseRuleId, type HouseRules } from '@/rules/house-rules.ts';
import { Choice } from '@/ui/Choice.tsx';
import { NumberField } from '@/ui/NumberField.tsx';

interface Props {
  id: HouseRuleId;
  legend: string;
  houseRules: HouseRules;
  onChoose: (chosen: HouseRules) => void;
}

export function HouseRuleControl({ id, legend, houseRules, onChoose }: Props) {
  const declared = switchOf(id);
  const value = houseRules[id] ?? defaultOf(id);
  const choose = (chosen: string | number) => chosen !== value && onChoose({ [id]: chosen });
  return (
    <div class="house-control">
      {'values' in declared ? (
        <Choice
          name={id}
          legend={legend}
          options={Object.keys(declared.values)}
          value={String(value)}
          labelOf={(option) => declared.values[option] ?? ''}
          noteOf={(option) => (option === defaultOf(id) ? 'Default' : '')}
          onPick={choose}
        />
      ) : (
        <NumberField
          label={declared.label}
          value={Number(value)}
          min={declared.min}
          max={declared.max}
          onNumber={choose}
        />
      )}
    </div>
  );
}
