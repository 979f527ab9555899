import { copy } from '@/share/copy.ts';
import { downloadJson } from '@/share/download.ts';
import { Button } from '@/ui/Button.tsx';
import type { SharedTracker } from '../../model/shared-tracker.ts';
import { writeSave } from '../../storage/envelope.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { closeDialog } from '../state/dialog.ts';
import { MAX_QR_LENGTH, QrCode } from '@/share/QrCode.tsx';
import { isThisComputerOnly, useLink } from '../controls/use-link.ts';

export function SendTrackerDialog({ now, tracker }: SharedTracker) {
  const link = useLink('table/', { now, tracker });
  const fitsQr = link && link.length <= MAX_QR_LENGTH;
  return (
    <Dialog title="Move to my other device" onClose={closeDialog}>
      <p>Everything, with your notes and hidden clocks. Keep it from the players.</p>
      {fitsQr && <QrCode text={link} />}
      {!fitsQr && link !== undefined && (
        <p role="status">
          This tracker is too long for {link ? 'a QR code' : 'a link'}. Download the file, and open it on the
          other device with “Import backup”.
        </p>
      )}
      {link !== undefined && (
        <div class="buttons">
          {link && (
            <Button kind={fitsQr ? 'primary' : undefined} onClick={() => copy(link, 'Link')}>
              Copy link
            </Button>
          )}
          <Button
            kind={fitsQr ? undefined : 'primary'}
            onClick={() => downloadJson('parley-tracker', writeSave('parcel', { now, tracker }))}
          >
            Download the file
          </Button>
        </div>
      )}
      <p class="hint">
        The data is in the link itself, and no server sees it. It is a copy, and will not follow later
        changes.
        {isThisComputerOnly() &&
          ' This site is served to this computer only, so another device needs the file.'}
      </p>
    </Dialog>
  );
}
