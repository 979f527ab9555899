import { LONGEST_MESSAGE } from '@/share/chat.ts';
import { copy } from '@/share/copy.ts';
import { Button } from '@/ui/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { closeDialog } from '../state/dialog.ts';

export const LongTurnDialog = ({ messages }: { messages: string[] }) => (
  <Dialog title="A long turn" onClose={closeDialog}>
    <p>It is in parts, to fit a chat’s {LONGEST_MESSAGE.toLocaleString('en-GB')} characters.</p>
    <div class="even-buttons">
      {messages.map((message, index) => (
        <Button onClick={() => copy(message, `Part ${index + 1}`)}>Copy part {index + 1}</Button>
      ))}
    </div>
  </Dialog>
);
