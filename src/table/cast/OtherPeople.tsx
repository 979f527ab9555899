import { Button } from '@/ui/Button.tsx';
import { sendMove } from '../state/taps.ts';
import { personWith, type Person } from './model/people.ts';
import { PersonPicker } from './PersonPicker.tsx';
import { ScenePerson } from './ScenePerson.tsx';

interface Props {
  tracker: Parameters<typeof sendMove>[0] & {
    seats: Record<string, string>;
    written?: { others?: string[] };
  };
  cast: Person[];
}

/** The people in a scene who have no clock, and a field for one more. */
export function OtherPeople({ tracker, cast }: Props) {
  const others = tracker.written?.others ?? [];
  const taken = [...others, ...Object.values(tracker.seats)];
  return (
    <>
      {others.map((id) => (
        <ScenePerson key={id} person={personWith(cast, id)} cast={cast}>
          <PersonPicker
            label="Also there"
            cast={cast}
            holder={personWith(cast, id)}
            taken={taken}
            onPick={(person) => sendMove(tracker, 'castOther', { person, before: id })}
          >
            <Button kind="quiet" onClick={() => sendMove(tracker, 'castOther', { before: id })}>
              Take out of the scene
            </Button>
          </PersonPicker>
        </ScenePerson>
      ))}
      <ScenePerson key="new" cast={cast}>
        <PersonPicker
          label="Who else is there?"
          cast={cast}
          taken={taken}
          onPick={(person) => sendMove(tracker, 'castOther', { person })}
        />
      </ScenePerson>
    </>
  );
}
