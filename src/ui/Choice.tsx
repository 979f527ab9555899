import { capitalise } from '@/rules/words.ts';
import './fields.css';
import './choice.css';

export interface ChoiceProps<Id extends string> {
  /** Unique on the page. */
  name: string;
  legend: string;
  options: readonly Id[];
  value: Id | undefined;
  onPick: (id: Id) => void;
  labelOf?: (id: Id) => string;
  /** An option's whole name, for a screen reader, where its label is a short one. */
  nameOf?: (id: Id) => string;
  /** Small print under an option's name. */
  noteOf?: (id: Id) => string;
  isOff?: (id: Id) => boolean;
  /** Puts a short row of options beside its legend. */
  beside?: boolean;
}

/** A row of radio buttons. */
export function Choice<Id extends string>({
  name,
  legend,
  options,
  value,
  onPick,
  labelOf = capitalise,
  nameOf,
  noteOf,
  isOff,
  beside,
}: ChoiceProps<Id>) {
  return (
    <fieldset class={beside ? 'choice beside-legend' : 'choice'}>
      <legend>{legend}</legend>
      <div class="options">
        {options.map((id) => (
          <label key={id}>
            {/* Arrow keys click too, and unlike "change" a click also comes for the option already picked. */}
            <input
              type="radio"
              name={name}
              value={id}
              aria-label={nameOf?.(id)}
              checked={id === value}
              disabled={isOff?.(id)}
              onClick={() => onPick(id)}
            />
            <bdi>{labelOf(id)}</bdi> {noteOf && <small>{noteOf(id)}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
