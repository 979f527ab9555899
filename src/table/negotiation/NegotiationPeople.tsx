import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';
import { ScenePerson } from '../cast/SeatPicker.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { Toggle } from '../controls/Toggle.tsx';
import { isPrepared } from './model/kind.ts';
import { sendMove } from '../state/taps.ts';
import { pcName } from './model/rollers.ts';
import type { NegotiationTracker } from './model/schema.ts';
import { namedNegotiation } from './model/seats.ts';

const label = (role: string, index: number, list: unknown[]) =>
  list.length > 1 ? `${role} ${index + 1}’s name` : `${role}’s name`;

/**
 * Focuses the name field of someone who has just been added. It does so only while one of the Scene's buttons has the
 * focus, so that an addition from another tab does not interrupt typing.
 */
function useNameFocus(people: { id: string }[]) {
  const earlier = useRef(people.length);
  useLayoutEffect(() => {
    if (people.length > earlier.current && document.activeElement?.matches('.scene button'))
      document.getElementById(people.at(-1)?.id ?? '')?.focus();
    earlier.current = people.length;
  }, [people.length]);
}

/** `children` are the people who have no seat. */
export function NegotiationPeople({
  tracker,
  campaign,
  children,
}: PaneProps<NegotiationTracker> & { children: ComponentChildren }) {
  const { cast } = campaign.head;
  const { targets, rivals, pcs } = namedNegotiation(tracker, cast);
  [targets, rivals, pcs].forEach(useNameFocus);
  const seat = (seatId: string) => ({ tracker, cast, seatId });
  const remove = (clock: string, words: string) => (
    <Button kind="quiet" onClick={() => sendMove(tracker, 'removeClock', clock)}>
      {words}
    </Button>
  );
  return (
    <>
      {targets.map(({ id }, index) => (
        <ScenePerson key={id} {...seat(id)} label={label('Target', index, targets)}>
          {targets.length > 1 && remove(`patience:${id}`, 'Remove this Target')}
        </ScenePerson>
      ))}
      {rivals.map(({ id, patience }, index) => (
        <ScenePerson key={id} {...seat(id)} label={label('Rival', index, rivals)}>
          {remove(`rival-persuasion:${id}`, 'Remove this rival')}
          <Toggle
            checked={!!patience}
            onToggle={(separate) => sendMove(tracker, 'separatePatience', { rival: id, separate })}
          >
            Has a separate Patience Clock
          </Toggle>
        </ScenePerson>
      ))}
      {children}
      <div class="actions">
        <Button
          kind="quiet"
          onClick={() => sendMove(tracker, isPrepared(tracker) ? 'addRivalToRace' : 'addRival')}
        >
          Add a rival
        </Button>
        <Button kind="quiet" onClick={() => sendMove(tracker, 'addTarget')}>
          Add a Target
        </Button>
      </div>
      <details class="listed-party">
        <summary>
          <b>The Party:</b>{' '}
          {pcs.map(({ name }, index) => pcName(name, index)).join(', ') || 'no PCs are listed'}
        </summary>
        {pcs.map(({ id }, index) => (
          <ScenePerson key={id} {...seat(id)} role="pc" label={label('PC', index, pcs)}>
            <Button kind="quiet" onClick={() => sendMove(tracker, 'removePc', id)}>
              Take out of the scene
            </Button>
          </ScenePerson>
        ))}
        <div class="actions">
          <Button kind="quiet" onClick={() => sendMove(tracker, 'addPc')}>
            Add a PC
          </Button>
        </div>
      </details>
    </>
  );
}
