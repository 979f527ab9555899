import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';
import { TextArea } from '@/ui/TextArea.tsx';
import { LONGEST_RULE } from './table-rules.ts';

interface Props {
  label: string;
  /** Empty if there is no such rule yet. */
  text: string;
  /** The words of the button that starts one. */
  start: string;
  /** An empty text removes the rule. */
  onSave: (text: string) => void;
}

/** One rule in the table's own words: a button, which opens a field. */
export function WordedRuleField({ label, text, start, onSave }: Props) {
  const [draft, setDraft] = useState<string | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const hasOpened = useRef(false);

  const tidy = draft?.replace(/\s+/g, ' ').trim() ?? '';
  const isTooLong = tidy.length > LONGEST_RULE;

  useLayoutEffect(() => {
    if ((hasOpened.current ||= draft !== null))
      root.current?.querySelector<HTMLElement>('textarea, button')?.focus();
  }, [draft === null]);

  function save(saved: string) {
    setDraft(null);
    if (saved !== text) onSave(saved);
  }

  if (draft === null) {
    return (
      <div ref={root} class="actions">
        <Button kind="quiet" aria-label={text ? `Edit: ${label}` : undefined} onClick={() => setDraft(text)}>
          {text ? 'Edit' : start}
        </Button>
      </div>
    );
  }
  return (
    <div ref={root} class="worded-field">
      <TextArea label={label} rows={3} value={draft} invalid={isTooLong} onText={setDraft} />
      <p class={isTooLong ? 'problem' : 'hint'} role="status">
        {isTooLong
          ? `That is ${tidy.length} characters, and the limit is ${LONGEST_RULE}.`
          : 'A sentence or two. It is shown, and changes no calculation.'}
      </p>
      <div class="buttons">
        <Button kind="primary" off={isTooLong || !tidy} onClick={() => save(tidy)}>
          Save
        </Button>
        <Button onClick={() => setDraft(null)}>Cancel</Button>
        {text && (
          <Button kind="quiet" onClick={() => save('')}>
            Remove
          </Button>
        )}
      </div>
    </div>
  );
}
