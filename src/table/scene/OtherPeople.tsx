import { LONGEST_LIST } from '@/scene/limits.ts';
import { playing } from '@/scene/scene.ts';
import { Button } from '@/ui/Button.tsx';
import { PersonPicker } from '../cast/PersonPicker.tsx';
import { ScenePerson } from '../cast/SeatPicker.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { sendMove } from '../state/taps.ts';

/** The people in a scene who have no clock, and a field for one more. */
export function OtherPeople({ tracker, campaign }: PaneProps) {
  const { cast } = campaign.head;
  return (
    <>
      {playing(tracker.scene, 'other').map(({ seat }) => (
        <ScenePerson key={seat} tracker={tracker} cast={cast} seatId={seat} label="Also there">
          <Button kind="quiet" onClick={() => sendMove(tracker, 'removeOther', seat)}>
            Take out of the scene
          </Button>
        </ScenePerson>
      ))}
      <div key="new" class="scene-person">
        {tracker.scene.people.length < LONGEST_LIST ? (
          <PersonPicker
            label="Who else is there?"
            cast={cast}
            taken={Object.values(tracker.seats)}
            onPick={(person) => sendMove(tracker, 'addOther', person)}
          />
        ) : (
          <p class="hint">A scene can have {LONGEST_LIST} people.</p>
        )}
      </div>
    </>
  );
}
