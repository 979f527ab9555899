import type { ComponentChildren } from 'preact';
import { Button } from '@/ui/Button.tsx';
import { Dialog } from './Dialog.tsx';
import { focusHeading } from './use-focus-keeper.ts';

interface Props {
  title: string;
  action: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

export function Confirm({ title, action, onConfirm, onClose, children }: Props) {
  function confirm() {
    onClose();
    onConfirm();
    // The focus would go back to the control that asked, where a second Enter would do it all again.
    setTimeout(focusHeading);
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="buttons">
        <Button kind="primary" onClick={confirm}>
          {action}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}
