import { useState } from 'preact/hooks';
import { Because } from '@/ui/Because.tsx';
import type { Person } from '../cast/people.ts';
import { formatGameTime } from '../model/game-time.ts';
import { entryInWords, kindOf } from '../model/kinds.ts';
import type { Tracker } from '../model/tracker.ts';
import { groupEdits } from '../tracker/log.ts';
import { isKnown } from './controls/citations.ts';
import { Paged } from './controls/Paged.tsx';
import { RollNote } from './controls/RollNote.tsx';

interface Props {
  tracker: Tracker;
  cast: Person[];
}

function Line({ tracker, cast, entries }: Props & { entries: Tracker['log'][number][] }) {
  const [isOpen, setOpen] = useState(false);
  const told = entries.map((entry) => entryInWords(tracker, entry, cast));
  const { at = 0, roll } = entries.at(-1) ?? {};
  return (
    <li class={roll && 'roll'}>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          {entries.length > 1 ? `${entries.length} changes by hand` : told[0]?.what}{' '}
          {kindOf(tracker).isTimed && <small>{formatGameTime(at)}</small>}
          {roll?.note && <i dir="auto">{roll.note}</i>}
        </summary>
        {isOpen && <Because citations={told.flatMap(({ because }) => because).filter(isKnown)} />}
        {isOpen && roll && <RollNote tracker={tracker} roll={roll} />}
      </details>
    </li>
  );
}

/** The story of play, newest first. Each line unfolds into its reasons. */
export function Log({ tracker, cast }: Props) {
  const lines = groupEdits<Tracker['log'][number]>(tracker.log).map((entries, key) => ({ entries, key }));
  return (
    <section>
      <h3 class="eyebrow">Log</h3>
      <Paged class="log" label="Log, newest first" items={lines.reverse()} first={12}>
        {({ entries, key }) => <Line key={key} tracker={tracker} cast={cast} entries={entries} />}
      </Paged>
    </section>
  );
}
