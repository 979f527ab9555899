import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { shortened } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { TextArea } from '@/ui/TextArea.tsx';
import { closeTool } from '../state/dock.ts';
import './dock-field.css';

interface Props {
  label: string;
  value: string;
  onText: (text: string) => void;
  /** What the GM wrote beforehand. Any of it can be used at any time. */
  lines: { when: string; text: string }[];
  /** The buttons that send it. */
  children: ComponentChildren;
}

/** The dock as one text field. */
export function DockField({ lines, children, ...field }: Props) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => root.current?.querySelector('textarea')?.focus({ preventScroll: true }), []);

  function use(select: HTMLSelectElement) {
    field.onText(select.value);
    select.value = '';
  }

  return (
    <div ref={root} class="dock-field">
      <TextArea {...field} />
      <div class="row-of">{children}</div>
      <div class="row-of">
        {lines.length > 0 && (
          <select aria-label="Use a line from the scene" onChange={(event) => use(event.currentTarget)}>
            <option value="">Use a line from the scene…</option>
            {lines.map(({ when, text }) => (
              <option value={text}>
                {when}: {shortened(text, 60)}
              </option>
            ))}
          </select>
        )}
        <Button kind="quiet" onClick={closeTool}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
