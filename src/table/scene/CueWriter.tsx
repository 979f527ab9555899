import { useEffect, useState } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';
import { NumberField } from '@/ui/NumberField.tsx';
import { CUE_LISTS, LAST_OFFER_IN_WORDS, whenOf } from '@/scene/cue-lists.ts';
import { cueId, placed, type Cue, type CueListId, type Moment } from '@/scene/cues.ts';
import { LONGEST_LIST } from '@/scene/limits.ts';
import { Writing, type Typing } from '../controls/Writing.tsx';

interface Props {
  list: { id: CueListId; heading: string; size?: number };
  cues: Cue[];
  typingAt: (moment: Moment) => Typing;
}

/** A list's lines, a prompt at each place that usually has one, and a way to add a line at any other. */
export function CueWriter({ list: { id, heading, size }, cues, typingAt }: Props) {
  const { prompt, prompted, unclocked } = CUE_LISTS[id];
  // A line that has been emptied, or just added, stays for as long as the clock keeps its size.
  const [opened, setOpened] = useState<{ moment: Moment; place: number; size?: number }[]>([]);
  const [adding, setAdding] = useState<number>();
  const [added, setAdded] = useState<number>();
  const open = (moment: Moment, place: number) =>
    setOpened((earlier) => [...earlier.filter((each) => each.place !== place), { moment, place, size }]);
  const momentFor = (place: number): Moment => ({ on: id, at: place, ...(size && { of: size }) });

  const rows = placed(cues, id, size);
  const blanks = [
    ...opened.filter((each) => each.size === size),
    ...(size ? prompted(size) : (unclocked?.prompted ?? [])).map((place) => ({
      moment: momentFor(place),
      place,
    })),
  ];
  for (const { moment, place } of blanks)
    if (rows.length < LONGEST_LIST && !rows.some((row) => row.place === place))
      rows.push({ ...moment, place, text: '' });
  rows.sort((a, b) => a.place - b.place);

  const most = size ?? unclocked?.most ?? 0;
  const nextFree = Array.from({ length: Math.min(most, LONGEST_LIST + 1) }, (_, index) => index + 1).find(
    (place) => !rows.some((row) => row.place === place),
  );

  useEffect(() => setAdded(undefined), [added]);

  function add(place: number) {
    open(momentFor(place), place);
    setAdding(undefined);
    setAdded(place);
  }

  return (
    <>
      {rows.map((row, index) => {
        const { place, text: _, ...moment } = row;
        const when = whenOf(id, size, row, rows[index + 1]);
        return (
          <p key={cueId(moment)} class="cue-line">
            <b>{when}</b>{' '}
            <Writing
              label={when}
              prompt={prompt(place, size)}
              takesFocus={place === added}
              onFocus={() => open(moment, place)}
              {...typingAt(moment)}
            />
          </p>
        );
      })}
      {id === 'terms' && (
        <p key="last" class="cue-line">
          <b>{LAST_OFFER_IN_WORDS}</b>{' '}
          <Writing
            label={LAST_OFFER_IN_WORDS}
            prompt="What would the players hate, but might take?"
            {...typingAt({ on: 'last-offer' })}
          />
        </p>
      )}
      {adding !== undefined ? (
        <div key="adding" class="adding">
          <NumberField
            label={size ? `At how many of its ${size} filled?` : (unclocked?.question ?? '')}
            value={adding}
            min={1}
            max={most}
            onNumber={setAdding}
          />
          <Button onClick={() => add(adding)}>Add the line</Button>
        </div>
      ) : rows.length >= LONGEST_LIST ? (
        <p class="hint">A list can have {LONGEST_LIST} lines.</p>
      ) : (
        nextFree && (
          <div class="actions">
            <Button kind="quiet" aria-label={`Add a line: ${heading}`} onClick={() => setAdding(nextFree)}>
              Add a line
            </Button>
          </div>
        )
      )}
    </>
  );
}
