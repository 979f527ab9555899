import type { ComponentChildren } from 'preact';
import { PROMPTS } from '@/scene/prompts.ts';
import { Writing } from '@/scene/Writing.tsx';
import { typing } from '../state/typing.ts';
import { nameIn } from './model/names.ts';
import type { Person } from './model/people.ts';

/** Someone in a Scene: `children` is their name's field, and under it goes what they want. */
export const ScenePerson = ({
  person,
  cast,
  children,
}: {
  person?: Person;
  cast: Person[];
  children: ComponentChildren;
}) => (
  <div class="scene-person">
    {children}
    {person?.role === 'npc' && (
      <p>
        <Writing
          label={`What ${nameIn(cast, person.id)} wants`}
          prompt={PROMPTS.wants}
          {...typing(person.wants ?? '', (wants) => ({
            type: 'cast',
            change: { do: 'set', personId: person.id, fields: { wants } },
          }))}
        />
      </p>
    )}
    {person?.notes && (
      <p class="hint">
        Your notes: <bdi>{person.notes}</bdi>
      </p>
    )}
  </div>
);
