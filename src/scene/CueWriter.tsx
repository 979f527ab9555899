import { useEffect, useState } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';
import { NumberField } from '@/ui/NumberField.tsx';
import { LAST_OFFER, placed } from './cues.ts';
import { LAST_OFFER_IN_WORDS, whenOf, type CueList } from './outline.ts';
import { promptedPlaces, promptFor, PROMPTS } from './prompts.ts';
import { Writing, type Typing } from './Writing.tsx';

const [MOST_DAYS, MOST_SUCCESSES] = [9999, 24];

/** A list's lines, a prompt at each place that usually has one, and a way to add a line at any other. */
export function CueWriter({ list, typingAt }: { list: CueList; typingAt: (key: string) => Typing }) {
  const { id, size, cues } = list;
  // A line that has been emptied, or just added, stays for as long as the clock keeps its size.
  const [opened, setOpened] = useState<{ key: string; size?: number }[]>([]);
  const [adding, setAdding] = useState<number>();
  const [added, setAdded] = useState<number>();
  const open = (key: string) =>
    setOpened((earlier) => [...earlier.filter((each) => each.key !== key), { key, size }]);
  const keyAt = (place: number) => (size ? `${place}/${size}` : String(place));

  const kept = {
    ...Object.fromEntries(opened.flatMap((each) => (each.size === size ? [[each.key, '']] : []))),
    ...cues,
  };
  const isFree = (place: number) => !placed(kept, size).some((cue) => cue.place === place);
  const rows = placed(
    {
      ...Object.fromEntries(
        promptedPlaces(list)
          .filter(isFree)
          .map((place) => [keyAt(place), '']),
      ),
      ...kept,
    },
    size,
  );
  const most = size ?? (id === 'days' ? MOST_DAYS : MOST_SUCCESSES);
  const nextFree = Array.from({ length: most }, (_, index) => index + 1).find(
    (place) => !rows.some((row) => row.place === place),
  );

  useEffect(() => setAdded(undefined), [added]);

  function add(place: number) {
    if (isFree(place)) open(keyAt(place));
    setAdding(undefined);
    setAdded(place);
  }

  const line = (key: string, when: string, prompt: string, isNew = false) => (
    <p key={key} class="cue-line">
      <b>{when}</b>{' '}
      <Writing label={when} prompt={prompt} takesFocus={isNew} onFocus={() => open(key)} {...typingAt(key)} />
    </p>
  );
  return (
    <>
      {rows.map((row, index) =>
        line(row.key, whenOf(list, row, rows[index + 1]), promptFor(list, row.place), row.place === added),
      )}
      {id === 'terms' && line(LAST_OFFER, LAST_OFFER_IN_WORDS, PROMPTS.lastOffer)}
      {adding !== undefined ? (
        <div key="adding" class="adding">
          <NumberField
            label={
              id === 'days'
                ? 'Days after the first roll'
                : size
                  ? `At how many of its ${size} filled?`
                  : 'After how many successes?'
            }
            value={adding}
            min={1}
            max={most}
            onNumber={setAdding}
          />
          <Button onClick={() => add(adding)}>Add the line</Button>
        </div>
      ) : (
        nextFree && (
          <div class="actions">
            <Button
              kind="quiet"
              aria-label={`Add a line: ${list.heading}`}
              onClick={() => setAdding(nextFree)}
            >
              Add a line
            </Button>
          </div>
        )
      )}
    </>
  );
}
