import { useState } from 'preact/hooks';
import { textOf } from '@/lib/inputs/input.ts';
import { MOST_PCS } from '@/rules/negotiation/index.ts';
import { idsOf } from '@/rules/values.ts';
import { overParty, PARTY_INPUTS, PARTY_KEYS, partyIn, partyQuery, type PartyKey } from '@/scene/party.ts';
import { Field } from '@/ui/Field.tsx';
import { NumberField } from '@/ui/NumberField.tsx';
import { Problems } from '@/ui/Problems.tsx';
import { sceneOf, type Tracker } from '../model/kinds.ts';
import { moveOn, sendMove } from '../state/taps.ts';
import { typing } from '../state/typing.ts';

/** One of the Party's chances. What cannot be read stays in the field, and is not saved. */
export function RateField({ tracker, rate }: { tracker: Tracker; rate: PartyKey }) {
  const [draft, setDraft] = useState<string>();
  const [{ party }, input] = [tracker.scene, PARTY_INPUTS[rate]];
  const text = draft ?? textOf(partyQuery(party), input);

  function partyWith(typed: string) {
    const query = overParty(party, [[input.name, typed]]);
    if (!typed.trim()) query.delete(input.name);
    return partyIn(query);
  }

  function take(typed: string) {
    setDraft(typed);
    const changed = partyWith(typed);
    return changed.ok ? moveOn(tracker, 'replan', changed.value) : null;
  }

  const reading = partyWith(text);
  return (
    <>
      <Field
        label={input.label}
        inputMode="decimal"
        invalid={!reading.ok}
        onBlur={() => setDraft(undefined)}
        {...typing(text, take)}
      />
      {!reading.ok && (
        <div role="alert">
          <Problems problems={reading.problems.map(({ says }) => says)} />
        </div>
      )}
    </>
  );
}

/** The rest of the party that a scene is planned for. Its chance of success is beside the odds. */
export function PartyFields({ tracker }: { tracker: Tracker }) {
  const { party } = sceneOf(tracker, []);
  const rates = idsOf(PARTY_INPUTS).filter(
    (key) => key !== 'pcs' && key !== 'success' && (key in party || PARTY_KEYS[tracker.kind].includes(key)),
  );
  return (
    <details>
      <summary>The party that it is planned for</summary>
      <div class="fields">
        {party.pcs && (
          <NumberField
            label="PCs planned for"
            value={party.pcs}
            min={1}
            max={MOST_PCS}
            onNumber={(pcs) => sendMove(tracker, 'replan', { ...party, pcs })}
          />
        )}
        {rates.map((rate) => (
          <RateField key={rate} tracker={tracker} rate={rate} />
        ))}
      </div>
    </details>
  );
}
