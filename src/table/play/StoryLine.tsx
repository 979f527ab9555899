import { useMemo, useState } from 'preact/hooks';
import { Because } from '@/ui/Because.tsx';
import { Field } from '@/ui/Field.tsx';
import type { Person } from '../cast/model/people.ts';
import { entryInWords, type Tracker } from '../model/kinds.ts';
import { isRoll } from '../tracker/log.ts';
import { isKnown } from '../controls/citations.ts';
import { moveOn } from '../state/taps.ts';
import { typing } from '../state/typing.ts';

type Entry = Tracker['log'][number];

interface Props {
  tracker: Tracker;
  cast: Person[];
  /** One entry, or a run of edits. */
  entries: Entry[];
  /** The place in the log of the last of them. */
  at: number;
}

function Words({ tracker, cast, entries }: Omit<Props, 'at'>) {
  const entry = entries.at(-1) as Entry;
  if (entries.length > 1) return <span>{entries.length} changes to the clocks and people</span>;
  const { event } = entry;
  const { what, effect, quoted } = entryInWords(tracker, entry, cast);
  const passage = event.type === 'told' ? { lead: 'You told the players', text: event.what } : quoted;
  if (passage?.text)
    return (
      <span class="passage">
        <small>{passage.lead}</small> <q dir="auto">{passage.text}</q>
      </span>
    );
  return (
    <>
      <span>{what}</span> {effect && <small class="effect">{effect}</small>}
    </>
  );
}

/** An event. It unfolds into its rules, and a note for the GM alone. */
export function StoryLine({ tracker, cast, entries, at }: Props) {
  const [isOpen, setOpen] = useState(false);
  const entry = entries.at(-1) as Entry;

  function toggle({ currentTarget }: { currentTarget: HTMLDetailsElement }) {
    setOpen(currentTarget.open);
    if (currentTarget.open) requestAnimationFrame(() => currentTarget.scrollIntoView({ block: 'nearest' }));
  }

  const write = (note: string) => moveOn(tracker, 'setNote', { entry: entry.id, note });

  // Preact skips a line whose element is unchanged, so a tap draws only what is new.
  return useMemo(() => {
    const { note = '' } = entry;
    return (
      <details class={isRoll(entry) ? 'event roll' : `event ${entry.event.type}-event`} onToggle={toggle}>
        <summary>
          <Words tracker={tracker} cast={cast} entries={entries} />
          {note && !isOpen && <i dir="auto">{note}</i>}
        </summary>
        {isOpen && (
          <div aria-live="off">
            <Because
              citations={entries.flatMap((each) => entryInWords(tracker, each, cast).because).filter(isKnown)}
            />
            <Field label="Your private note" placeholder="Such as its consequence" {...typing(note, write)} />
          </div>
        )}
      </details>
    );
  }, [entry, entries.length, cast, tracker.seats, isOpen]);
}
