import { useMemo, useState } from 'preact/hooks';
import { Because } from '@/ui/Because.tsx';
import { Button } from '@/ui/Button.tsx';
import { TextArea } from '@/ui/TextArea.tsx';
import { $campaign } from '../state/campaigns.ts';
import { copyTurn } from './copy-turn.ts';
import { Field } from '@/ui/Field.tsx';
import type { Person } from '../cast/model/people.ts';
import { editsInWords, entryInWords, type Tracker } from '../model/kinds.ts';
import { isEdit, isRoll } from '../tracker/log.ts';
import { isKnown } from '../controls/citations.ts';
import { moveOn, sendMove } from '../state/taps.ts';
import { typing } from '../state/typing.ts';

type Entry = Tracker['log'][number];

interface Props {
  tracker: Tracker;
  cast: Person[];
  /** One entry, or a run of edits. */
  entries: Entry[];
  /** It is above the line "Copied to here". */
  isCopied: boolean;
}

function Words({ tracker, cast, entries }: Props) {
  const entry = entries.at(-1) as Entry;
  if (isEdit(entry)) return <span>{editsInWords(tracker, entries, cast)}</span>;
  const { event } = entry;
  const { what, effect, quoted } = entryInWords(tracker, entry, cast);
  const passage = event.type === 'told' ? { lead: 'You told the players', text: event.what } : quoted;
  if (passage)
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

/** A line is drawn again only when it changes, so this looks up the tracker as it is now. */
function copyFrom(trackerId: string, entryId: string | undefined) {
  const campaign = $campaign.get();
  const tracker = campaign.trackers.find(({ id }) => id === trackerId);
  const start = tracker?.log.findIndex(({ id }) => id === entryId) ?? -1;
  if (tracker && start >= 0) void copyTurn(campaign, tracker, start);
}

function Unfolded({ tracker, cast, entries, isCopied }: Props) {
  const { id: entry, event, note = '' } = entries.at(-1) as Entry;
  return (
    <div aria-live="off">
      <div class="actions">
        <Button kind="quiet" onClick={() => copyFrom(tracker.id, entries[0]?.id)}>
          Copy from here
        </Button>
        {event.type === 'told' && (
          <Button kind="danger" onClick={() => sendMove(tracker, 'withdraw', entry)}>
            Withdraw
          </Button>
        )}
      </div>
      {event.type === 'told' && isCopied && (
        <p class="hint">This is in an earlier post. After a correction, tap “Copy from here”.</p>
      )}
      {event.type === 'told' && (
        <TextArea
          label="Correct what you told them"
          {...typing(event.what, (text) => moveOn(tracker, 'correct', { entry, text }))}
        />
      )}
      <Because
        citations={entries.flatMap((each) => entryInWords(tracker, each, cast).because).filter(isKnown)}
      />
      <Field
        label="Your private note"
        placeholder="Such as its consequence"
        {...typing(note, (typed) => moveOn(tracker, 'setNote', { entry, note: typed }))}
      />
    </div>
  );
}

/** An event. It unfolds into its rules, and a note for the GM alone. */
export function StoryLine(props: Props) {
  const { tracker, cast, entries } = props;
  const [isOpen, setOpen] = useState(false);
  const entry = entries.at(-1) as Entry;
  // Preact skips a line whose element is unchanged, so a tap draws only what is new.
  return useMemo(
    () => (
      <details
        class={isRoll(entry) ? 'event roll' : `event ${entry.event.type}-event`}
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      >
        <summary>
          <Words {...props} />
          {entry.note && !isOpen && <i dir="auto">{entry.note}</i>}
        </summary>
        {isOpen && <Unfolded {...props} />}
      </details>
    ),
    [entry, entries.length, cast, tracker.seats, isOpen, isOpen && props.isCopied],
  );
}
