import { useState } from 'preact/hooks';
import { challenge as challengeInput } from '@/lib/inputs/influence.ts';
import { CHALLENGES } from '@/rules/influence/index.ts';
import { idsOf } from '@/rules/values.ts';
import { Button } from '@/ui/Button.tsx';
import { Choice } from '@/ui/Choice.tsx';
import { Field } from '@/ui/Field.tsx';
import { challengeLabel } from '@/ui/roll-labels.ts';
import type { Campaign } from '../model/campaign.ts';
import { trackersWith } from '../model/cast-changes.ts';
import { distinctTitle, type Tracker } from '../model/kinds.ts';
import { standingOf } from '../model/endings.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Paged } from '../controls/Paged.tsx';
import { closeDialog } from '../state/dialog.ts';
import { changeCast, openTracker } from '../state/taps.ts';
import { nameIn, sortedByName } from './model/names.ts';
import type { Person } from './model/people.ts';
import { PersonNotes } from './PersonNotes.tsx';
import { PersonPicker } from './PersonPicker.tsx';
import { useDraft } from './use-draft.ts';

const ROLES = {
  pc: { heading: 'The Party', add: 'New PC', other: 'npc', becomes: 'Make an NPC' },
  npc: { heading: 'NPCs', add: 'New NPC', other: 'pc', becomes: 'Move to the Party' },
} as const;

const PRESENCES = { here: 'Playing', away: 'Away', retired: 'Retired' };

interface Props {
  person: Person;
  campaign: Campaign;
}

function Merge({
  person,
  campaign: {
    head: { cast },
  },
}: Props) {
  const [into, setInto] = useState('');
  return (
    <div class="with-button">
      <label class="field">
        <span>The same person as</span>
        <select value={into} onChange={(event) => setInto(event.currentTarget.value)}>
          <option value="">Nobody else</option>
          {sortedByName(cast).map(
            ({ id }) => id !== person.id && <option value={id}>{nameIn(cast, id)}</option>,
          )}
        </select>
      </label>
      <Button off={!into} onClick={() => changeCast({ do: 'merge', personId: person.id, into })}>
        Merge them
      </Button>
    </div>
  );
}

function TheirScenes({ trackers, campaign }: { trackers: Tracker[]; campaign: Campaign }) {
  function open({ id }: Tracker) {
    closeDialog();
    openTracker(id);
  }
  return (
    <div>
      <b class="label">Their scenes</b>
      <Paged class="their-scenes" label="Their scenes" items={trackers.toReversed()} first={5}>
        {(tracker) => (
          <li key={tracker.id} data-game={tracker.kind}>
            <Button kind="quiet" onClick={() => open(tracker)}>
              <span class="clamp">{distinctTitle(tracker, campaign)}</span>{' '}
              <small>{tracker.archived ? 'Archived' : standingOf(tracker, campaign).standing}</small>
            </Button>
          </li>
        )}
      </Paged>
    </div>
  );
}

function Details({ person, campaign }: Props) {
  const { id: personId, role, name, challenge, presence } = person;
  const set = (fields: Partial<Person>) => changeCast({ do: 'set', personId, fields });
  const { draft, setDraft, ...handlers } = useDraft((typed) => set({ name: typed }));
  const trackers = trackersWith(personId, campaign.trackers);
  return (
    <div class="stack">
      {trackers.length > 0 && <TheirScenes trackers={trackers} campaign={campaign} />}
      <Field label="Name" value={draft ?? name} onText={setDraft} {...handlers} />
      {role === 'npc' ? (
        <Choice
          name={personId}
          legend="Usual Challenge"
          options={challengeInput.options}
          value={challenge ?? undefined}
          labelOf={challengeLabel}
          onPick={(picked) => set({ challenge: picked })}
        />
      ) : (
        <Choice
          name={personId}
          legend="New scenes have only those who are playing"
          options={idsOf(PRESENCES)}
          value={presence}
          labelOf={(id) => PRESENCES[id]}
          onPick={(picked) => set({ presence: picked })}
        />
      )}
      <PersonNotes person={person} cast={campaign.head.cast} />
      {campaign.head.cast.length > 1 && <Merge person={person} campaign={campaign} />}
      <div class="actions">
        <Button kind="quiet" onClick={() => set({ role: ROLES[role].other, presence: 'here' })}>
          {ROLES[role].becomes}
        </Button>
        {!trackers.length && (
          <Button kind="danger" onClick={() => changeCast({ do: 'remove', personId })}>
            Remove from the cast
          </Button>
        )}
      </div>
    </div>
  );
}

function noteOn({ role, challenge, presence }: Person) {
  if (role === 'pc') return presence === 'here' ? '' : PRESENCES[presence];
  return challenge && `Challenge ${CHALLENGES[challenge].rating}`;
}

export function CastDialog({ campaign }: { campaign: Campaign }) {
  const { cast } = campaign.head;
  // Opening a person leaves the others open, because closing one above would move the row from under the finger.
  const [openIds, setOpenIds] = useState<string[]>([]);
  const setOpen = (id: string, isOpen: boolean) =>
    setOpenIds((ids) => [...ids.filter((other) => other !== id), ...(isOpen ? [id] : [])]);
  // The order is fixed when the dialog opens, and newcomers go last. A new name is saved when its field loses focus, so
  // sorting again at that moment would move the row that is being tapped.
  const [places] = useState(() => new Map(sortedByName(cast).map(({ id }, place) => [id, place])));
  const placeOf = ({ id }: Person) => places.get(id) ?? places.size;
  const listed = cast.toSorted((a, b) => placeOf(a) - placeOf(b));
  const addOrOpen = (person: Person) =>
    cast.includes(person) ? setOpen(person.id, true) : changeCast({ do: 'add', person });
  return (
    <Dialog title="Cast" onClose={closeDialog}>
      {idsOf(ROLES).map((role) => (
        <section key={role}>
          <h3 class="eyebrow">{ROLES[role].heading}</h3>

          <Paged
            class="cast"
            label={ROLES[role].heading}
            items={listed.filter((one) => one.role === role)}
            first={100}
          >
            {(person) => (
              <li key={person.id}>
                <details
                  open={openIds.includes(person.id)}
                  onToggle={({ currentTarget }) => setOpen(person.id, currentTarget.open)}
                >
                  <summary>
                    <bdi>{nameIn(cast, person.id)}</bdi> <small>{noteOn(person)}</small>
                  </summary>
                  {openIds.includes(person.id) && <Details person={person} campaign={campaign} />}
                </details>
              </li>
            )}
          </Paged>
          <PersonPicker label={ROLES[role].add} cast={cast} role={role} isBesideCast onPick={addOrOpen} />
        </section>
      ))}
      <p class="hint">
        A name that you type in a scene is added to the cast. A new scene starts with the Party in it.
      </p>
    </Dialog>
  );
}
