import { LONGEST_MESSAGE } from '@/share/chat.ts';
import { copy } from '@/share/copy.ts';
import { MAX_QR_LENGTH, QrCode } from '@/share/QrCode.tsx';
import { Button } from '@/ui/Button.tsx';
import { isThisComputerOnly } from './use-link.ts';

interface Props {
  /** Undefined until it is made, and null if it is too large for one. */
  link: string | null | undefined;
  fileLabel: string;
  onFile: () => void;
  prefersFile?: boolean;
}

function limitOf(link: string | null) {
  if (link === null) return 'This is too long for a link.';
  const length = `The link is ${link.length.toLocaleString('en-GB')} characters, which is too long for a QR code`;
  if (link.length > LONGEST_MESSAGE)
    return `${length} or a chat message (${LONGEST_MESSAGE.toLocaleString('en-GB')}). It works in an e-mail.`;
  return link.length > MAX_QR_LENGTH ? `${length}.` : '';
}

/** The ways to hand something over. The file leads wherever the link is too long. */
export function LinkOrFile({ link, fileLabel, onFile, prefersFile }: Props) {
  if (link === undefined) return null;
  const limit = limitOf(link);
  const leadsWithFile = prefersFile || !link || link.length > LONGEST_MESSAGE;
  return (
    <>
      {limit && <p role="status">{limit} The file has no such limit.</p>}
      <div class="buttons">
        <Button kind={leadsWithFile ? 'primary' : undefined} onClick={onFile}>
          {fileLabel}
        </Button>
        {link && (
          <Button kind={leadsWithFile ? undefined : 'primary'} onClick={() => copy(link, 'Link')}>
            Copy link
          </Button>
        )}
      </div>
      {link && !limit && !prefersFile && <QrCode text={link} />}
      {isThisComputerOnly() && (
        <p class="hint">This site is served to this computer only, so another device needs the file.</p>
      )}
    </>
  );
}
