import { useState } from 'preact/hooks';
import { LONGEST_MESSAGE } from '@/share/chat.ts';
import { copy } from '@/share/copy.ts';
import { Button } from '@/ui/Button.tsx';

interface Props {
  messages: string[];
  /** Called once every part has been copied. */
  onCopied?: () => void;
}

/** A post that is too long for one message. */
export function Parts({ messages, onCopied }: Props) {
  const [copied, setCopied] = useState<number[]>([]);
  const next = messages.findIndex((_, at) => !copied.includes(at));

  async function copyPart(message: string, at: number) {
    if (!(await copy(message, `Part ${at + 1}`))) return;
    setCopied([...copied, at]);
    if (messages.every((_, other) => other === at || copied.includes(other))) onCopied?.();
  }

  return (
    <>
      <p class="hint">
        It is in {messages.length} parts, to fit a chat’s {LONGEST_MESSAGE.toLocaleString('en-GB')}{' '}
        characters.
      </p>
      <div class="even-buttons">
        {messages.map((message, at) => (
          <Button kind={at === next ? 'primary' : undefined} onClick={() => copyPart(message, at)}>
            Copy part {at + 1}
            {copied.includes(at) && ' ✓'}
          </Button>
        ))}
      </div>
    </>
  );
}
