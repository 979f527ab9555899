import { useState } from 'preact/hooks';
import { Because } from '@/ui/Because.tsx';
import { formatGameTime } from '../model/game-time.ts';
import { kindOf } from '../model/kinds.ts';
import type { Tracker } from '../model/tracker.ts';
import { groupEdits, type LogEntry } from '../tracker/log.ts';
import { citationsOf } from './controls/citations.ts';
import { Paged } from './controls/Paged.tsx';
import { RollNote } from './controls/RollNote.tsx';

function Line({ tracker, entries }: { tracker: Tracker; entries: LogEntry[] }) {
  const [isOpen, setOpen] = useState(false);
  const { what, at, roll } = entries.at(-1) as LogEntry;
  return (
    <li class={roll && 'roll'}>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          {entries.length > 1 ? `${entries.length} changes by hand` : what}{' '}
          {kindOf(tracker).isTimed && <small>{formatGameTime(at)}</small>}
          {roll?.note && <i dir="auto">{roll.note}</i>}
        </summary>
        {isOpen && <Because citations={entries.flatMap(citationsOf)} />}
        {isOpen && roll && <RollNote tracker={tracker} roll={roll} />}
      </details>
    </li>
  );
}

/** The story of play, newest first. Each line unfolds into its reasons. */
export function Log({ tracker }: { tracker: Tracker }) {
  const lines = groupEdits(tracker.log).map((entries, key) => ({ entries, key }));
  return (
    <section>
      <h3 class="eyebrow">Log</h3>
      <Paged class="log" label="Log, newest first" items={lines.reverse()} first={12}>
        {({ entries, key }) => <Line key={key} tracker={tracker} entries={entries} />}
      </Paged>
    </section>
  );
}
