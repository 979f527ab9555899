import { useState } from 'preact/hooks';
import { DURATION } from '@/lib/inputs/influence.ts';
import { read, readAll } from '@/lib/inputs/input.ts';
import { formatDuration, toMinutes } from '@/rules/influence/index.ts';
import { Field } from '@/ui/Field.tsx';
import { Problems } from '@/ui/Problems.tsx';
import { formatGameTime } from '../model/game-time.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { closeDialog } from '../state/dialog.ts';
import { requestTime } from '../state/time.ts';

export function SkipDialog({ now }: { now: number }) {
  const [texts, setTexts] = useState<Record<string, string>>({ days: '', hours: '', minutes: '' });
  const query = new URLSearchParams(texts);
  const reading = readAll(query, DURATION);
  const skip = reading.ok ? toMinutes(reading.value) : 0;

  function submit(event: Event) {
    event.preventDefault();
    if (!skip) return;
    closeDialog();
    requestTime({ skip });
  }

  return (
    <Dialog title="Move the game clock on" onClose={closeDialog} isForm>
      <form class="stack" onSubmit={submit}>
        <div class="fields">
          {Object.values(DURATION).map((input) => (
            <Field
              label={input.label}
              inputMode="numeric"
              placeholder="0"
              value={texts[input.name] ?? ''}
              invalid={!read(query, input).ok}
              onText={(text) => setTexts({ ...texts, [input.name]: text })}
            />
          ))}
        </div>
        <div role="status">
          {reading.ok ? (
            skip ? (
              `It will be ${formatGameTime(now + skip)}.`
            ) : (
              'Enter how much game time passes.'
            )
          ) : (
            <Problems problems={reading.problems} />
          )}
        </div>
        <button class="button primary" aria-disabled={!skip || undefined}>
          Skip {skip ? formatDuration(skip) : 'ahead'}
        </button>
      </form>
    </Dialog>
  );
}
