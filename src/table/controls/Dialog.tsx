import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';
import { closeOnBack } from '../state/place.ts';
import './dialog.css';

interface Props {
  title: string;
  onClose: () => void;
  /** It is there to be typed in, so its first field takes the focus. On a phone that brings up the keyboard. */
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
    // The heading is a place where a second Enter does nothing.
    element.querySelector<HTMLElement>(isForm ? 'input' : 'h2')?.focus();
    const forget = closeOnBack(() => latestClose.current());
    return () => {
      forget();
      // Closing before it leaves the page hands the focus back. The page's own overlays may be lodging in it.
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
