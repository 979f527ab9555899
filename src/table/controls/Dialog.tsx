import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';
import { closeOnBack } from '../state/place.ts';
import './dialog.css';

interface Props {
  title: string;
  onClose: () => void;
  /** Set for a dialog that is meant for typing. Its first field takes the focus, which opens a phone's keyboard. */
  isForm?: boolean;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, onClose, isForm, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const latestClose = useRef(onClose);
  latestClose.current = onClose;
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return undefined;
    element.showModal();
    // Unless it is a form, the dialog focuses its heading, so that a second press of Enter triggers nothing.
    element.querySelector<HTMLElement>(isForm ? 'input' : 'h2')?.focus();
    const forget = closeOnBack(() => latestClose.current());
    return () => {
      forget();
      // Closing the dialog before it is removed returns the focus to where it was. The page's toast and preview may
      // have been moved into the dialog, so they are moved back to the body.
      element.close();
      document.body.append(...element.querySelectorAll('#toast, #preview'));
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
    >
      <div class="stack">
        <div class="dialog-head">
          <h2 id={titleId} tabIndex={-1}>
            {title}
          </h2>
          <Button kind="quiet" onClick={onClose}>
            Close
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
