import type { ComponentChildren } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { isForInputMethod } from '@/browser/keys.ts';
import { isolated, shortened } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { Toggle } from '../controls/Toggle.tsx';
import { newId } from '../state/saves.ts';
import { changeCast } from '../state/taps.ts';
import { isSameName, nameIn } from './model/names.ts';
import { newPerson, type Person } from './model/people.ts';
import { PersonNotes } from './PersonNotes.tsx';
import { suggestionsFor } from './model/suggestions.ts';
import { useDraft } from './use-draft.ts';
import './cast.css';

interface Props {
  id?: string;
  label: string;
  placeholder?: string;
  cast: Person[];
  /** The person who is picked now, if any. */
  holder?: Person;
  /** The ids of those who cannot be picked. */
  taken?: string[];
  /** The role, PC or NPC, that a new name gets when it joins the cast. */
  role?: Person['role'];
  /** Set when the cast is already listed beside the picker, which then suggests nobody until something is typed. */
  isBesideCast?: boolean;
  onPick: (person: Person) => void;
  /** Further controls, which are shown when the GM opens Options. */
  children?: ComponentChildren;
}

const noteOn = ({ role, presence, notes }: Person) =>
  [role.toUpperCase(), presence !== 'here' && presence, isolated(shortened(notes, 40))]
    .filter(Boolean)
    .join(' · ');

/** The field for picking or adding a person. Its suggestions overlay the page, so nothing moves as they come and go. */
export function PersonPicker({
  id,
  label,
  placeholder = 'A new name, or one from the cast',
  cast,
  holder,
  taken = [],
  role,
  isBesideCast,
  onPick,
  children,
}: Props) {
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [isCorrecting, setCorrecting] = useState(false);
  const [isOpen, setOpen] = useState(false);
  const [arrowed, setArrowed] = useState<number>();
  const { draft, setDraft, onKeyDown, onBlur } = useDraft((name, isInterrupted) => {
    if (holder && isCorrecting) changeCast({ do: 'set', personId: holder.id, fields: { name } });
    // If typing was interrupted, the name may be unfinished, so it must not replace a person who is already picked.
    else if (!holder || !isInterrupted)
      onPick(suggestionsFor(name, cast, taken).named[0] ?? newPerson(newId(), name, role));
  });
  const isPicking = draft !== null && !(holder && isCorrecting);
  const { named, alike } = suggestionsFor(
    draft ?? '',
    isPicking && (draft || !isBesideCast) ? cast : [],
    taken,
  );
  const typed = draft?.trim();
  // The "New" option, which is null here, comes after exact matches and before names that are only similar.
  const options: (Person | null)[] = typed ? [...named, null, ...alike] : alike;
  const isSeated = !!typed && cast.some((one) => taken.includes(one.id) && isSameName(one.name, typed));
  const active = arrowed ?? (typed ? 0 : -1);

  function edit(text: string, correcting: boolean) {
    setCorrecting(correcting);
    setArrowed(undefined);
    setDraft(text);
    if (!input.current || input.current === document.activeElement) return;
    // A phone shows its keyboard only for a field that is editable as the tap focuses it.
    input.current.readOnly = false;
    input.current.focus();
  }

  function choose(option: Person | null | undefined) {
    setDraft(null);
    onPick(option ?? newPerson(newId(), typed ?? '', role));
  }

  function onKey(event: KeyboardEvent) {
    if (isForInputMethod(event)) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (isPicking && step) setArrowed((active + step + options.length) % options.length);
    else if (isPicking && event.key === 'Enter' && arrowed !== undefined) choose(options[arrowed]);
    else return onKeyDown(event);
    event.preventDefault();
  }

  return (
    <div class="picker" role="group" aria-label={label}>
      <label class="field">
        <span>{label}</span>
        <input
          ref={input}
          id={id}
          type="text"
          dir="auto"
          autocomplete="off"
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={isPicking && options.length > 0}
          aria-controls={listId}
          aria-activedescendant={isPicking && active >= 0 ? `${listId}-${active}` : undefined}
          placeholder={isBesideCast ? 'Type a name, then Enter' : placeholder}
          onClick={() => holder && draft === null && setOpen(true)}
          readOnly={!!holder && draft === null}
          value={draft ?? nameIn(cast, holder?.id)}
          onFocus={() => holder || setDraft(draft ?? '')}
          onInput={(event) => edit(event.currentTarget.value, isCorrecting)}
          onKeyDown={onKey}
          onBlur={onBlur}
        />
      </label>
      {(holder || children) && (
        <Button
          kind="quiet"
          aria-label={`Options for ${holder ? nameIn(cast, holder.id) : label}`}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          Options
        </Button>
      )}
      <div class="under">
        {isPicking && options.length > 0 && (
          // Pressing an option must not take the focus, because leaving the field would commit the typed name first.
          <div
            id={listId}
            role="listbox"
            aria-label="Who is meant"
            onMouseDown={(event) => event.preventDefault()}
          >
            {options.map((option, index) => (
              <button
                key={option?.id}
                id={`${listId}-${index}`}
                type="button"
                role="option"
                tabIndex={-1}
                aria-selected={index === active}
                onClick={() => choose(option)}
              >
                <bdi>{option ? nameIn(cast, option.id) : `New: ${isolated(typed ?? '')}`}</bdi>{' '}
                <small>{option ? noteOn(option) : isSeated && 'A different person with the same name'}</small>
              </button>
            ))}
          </div>
        )}
        {holder && isCorrecting && draft !== null && (
          <p class="hint">The same person, renamed everywhere. Escape cancels.</p>
        )}
      </div>
      {isOpen && (
        <div class="options-of">
          <div class="actions">
            {holder && (
              <>
                <Button kind="quiet" onClick={() => edit(holder.name, true)}>
                  Correct the name
                </Button>
                <Button kind="quiet" onClick={() => edit('', false)}>
                  Someone else
                </Button>
                <Toggle
                  checked={holder.role === 'pc'}
                  onToggle={(isPc) =>
                    changeCast({ do: 'set', personId: holder.id, fields: { role: isPc ? 'pc' : 'npc' } })
                  }
                >
                  A PC
                </Toggle>
              </>
            )}
            {children}
          </div>
          {holder && <PersonNotes person={holder} cast={cast} />}
        </div>
      )}
    </div>
  );
}
