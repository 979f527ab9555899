import { useState } from 'preact/hooks';
import { challenge as challengeInput } from '@/lib/inputs/influence.ts';
import { CHALLENGES } from '@/rules/influence/index.ts';
import { inSentence } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { Choice } from '@/ui/Choice.tsx';
import { Field } from '@/ui/Field.tsx';
import { challengeLabel } from '@/ui/roll-labels.ts';
import { usePageHide } from '@/ui/use-page-hide.ts';
import { Dialog } from '../ui/controls/Dialog.tsx';
import { Paged } from '../ui/controls/Paged.tsx';
import { changeCast } from '../ui/state/taps.ts';
import { closeDialog } from '../ui/state/dialog.ts';
import { memberNamed, type CastMember } from './members.ts';
import { NpcNotes } from './NpcNotes.tsx';

const ROLES = {
  pc: { heading: 'The Party', add: 'New PC', other: 'npc', becomes: 'Make an NPC' },
  npc: { heading: 'NPCs', add: 'New NPC', other: 'pc', becomes: 'Move to the Party' },
} as const;

/** A name counts on Enter or on leaving the field, so that it never passes through someone else's. */
function Rename({ member, cast }: { member: CastMember; cast: CastMember[] }) {
  const [draft, setDraft] = useState<string | null>(null);
  const namesake = draft !== null && memberNamed(cast, draft);

  function commit() {
    if (draft !== null) changeCast({ do: 'rename', memberId: member.id, name: draft });
    setDraft(null);
  }

  usePageHide(commit);

  return (
    <div onChange={commit}>
      <Field label="Name" value={draft ?? member.name} onText={setDraft} />
      <p class="hint" role="status">
        {namesake && namesake !== member
          ? `${inSentence(namesake.name)} is in the cast already, so the two will become one.`
          : 'A new name goes into every tracker.'}
      </p>
    </div>
  );
}

function Member({ member, cast }: { member: CastMember; cast: CastMember[] }) {
  const { id: memberId, role, name, challenge } = member;
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <bdi>{inSentence(name)}</bdi>{' '}
          {role === 'npc' && challenge && <small>Challenge {CHALLENGES[challenge].rating}</small>}
        </summary>
        {isOpen && (
          <div class="stack">
            <Rename member={member} cast={cast} />
            {role === 'npc' && (
              <>
                <Choice
                  name={memberId}
                  legend="Usual Challenge"
                  options={challengeInput.options}
                  value={challenge ?? undefined}
                  labelOf={challengeLabel}
                  onPick={(picked) => changeCast({ do: 'set', memberId, fields: { challenge: picked } })}
                />
                <NpcNotes npc={member} />
              </>
            )}
            <div class="actions">
              <Button
                kind="quiet"
                onClick={() => changeCast({ do: 'set', memberId, fields: { role: ROLES[role].other } })}
              >
                {ROLES[role].becomes}
              </Button>
              <Button kind="danger" onClick={() => changeCast({ do: 'remove', memberId })}>
                Remove from the cast
              </Button>
            </div>
          </div>
        )}
      </details>
    </li>
  );
}

function Troupe({ role, cast }: { role: CastMember['role']; cast: CastMember[] }) {
  const [name, setName] = useState('');
  const known = memberNamed(cast, name);
  const members = cast.filter((member) => member.role === role);

  function add(event: Event) {
    event.preventDefault();
    if (known) return;
    changeCast({ do: 'add', role, name });
    setName('');
  }

  return (
    <section>
      <h3 class="eyebrow">{ROLES[role].heading}</h3>
      <form class="with-button" onSubmit={add}>
        <Field label={ROLES[role].add} value={name} onText={setName} />
        <button
          class="button"
          aria-label={`Add the ${role.toUpperCase()}`}
          aria-disabled={!name.trim() || !!known || undefined}
        >
          Add
        </button>
      </form>
      <p class="hint" role="status">
        {known && `${inSentence(known.name)} is in the cast already.`}
      </p>
      <Paged class="cast" label={ROLES[role].heading} items={members.toReversed()} first={30}>
        {(member) => <Member key={member.id} member={member} cast={cast} />}
      </Paged>
    </section>
  );
}

export const CastDialog = ({ cast }: { cast: CastMember[] }) => (
  <Dialog title="Cast" onClose={closeDialog}>
    <p class="hint">A name that you type in a tracker joins by itself. A new scene has the Party in it.</p>
    <Troupe role="pc" cast={cast} />
    <Troupe role="npc" cast={cast} />
  </Dialog>
);
